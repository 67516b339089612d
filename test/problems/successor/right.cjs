console.log(String(BigInt(require('fs').readFileSync(0, 'utf8')) + 1n));

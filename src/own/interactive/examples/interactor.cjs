const [n, secret] = require('fs').readFileSync(process.argv[2], 'utf8').trim().split(/\s+/).map(Number);
if (!Number.isInteger(n) || !Number.isInteger(secret))
  throw new Error('the hidden input must be n and the secret number');
function reject(reason) {
  console.error(reason);
  process.exit(1);
}

let turn = 0;
console.log(String(n));
require('readline')
  .createInterface({ input: process.stdin })
  .on('line', (line) => {
    const [, mark, x] = /^\s*([?!]) +(\d+)\s*$/.exec(line) ?? reject('expected ? x or ! x');
    if (++turn > 30) reject('too many questions');
    if (mark === '!' && Number(x) === secret) process.exit(0);
    if (mark === '!') reject(`the number was ${secret}, not ${x}`);
    console.log(secret < Number(x) ? '<' : '>=');
  })
  .on('close', () => reject('expected ? x or ! x'));

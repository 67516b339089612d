// Starts the command line under Wine. What it is to get stands in a file, since a batch file cannot hold Chinese.
const { spawnSync } = require('node:child_process');
const { writeFileSync } = require('node:fs');

const { args, temp } = require('C:/work/request.json');
// Windows has ProgramData, and Wine does not.
const env = { ...process.env, ProgramData: 'C:\\ProgramData', TEMP: temp, TMP: temp };
const { status } = spawnSync(process.execPath, ['C:/work/cli.js', ...args], { stdio: 'inherit', env });
writeFileSync('C:/work/status.txt', String(status));

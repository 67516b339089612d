// Preloaded into a Node process, it writes the peak memory in kB to descriptor 3.
const { existsSync, readFileSync, writeSync } = require('node:fs');

process.on('exit', () => {
  // On Linux, getrusage would report the parent's peak, which survives exec.
  const status = existsSync('/proc/self/status') ? readFileSync('/proc/self/status', 'utf8') : '';
  writeSync(3, String(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS));
});

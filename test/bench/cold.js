// Solves standard input once, before anything is warm, and reports the time and the process's peak memory.
import { readFileSync } from 'node:fs';
import { problemById } from '../../src/problems/registry';
import { solveText, time } from './measuring';

const text = readFileSync(0, 'utf8');
const { ms, result } = time(() => solveText(problemById(process.argv[2]), text));
// On Linux, getrusage would report the benchmark's own peak, which survives exec.
const peakKb =
  process.platform === 'linux'
    ? Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1])
    : process.resourceUsage().maxRSS;
console.log(JSON.stringify({ ms, result, megabytes: peakKb / 1024 }));

import { spawnSync } from 'node:child_process';

/** Runs a program to its end, and throws if it fails. */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { stdio: 'inherit', ...options });
  if (status !== 0) throw error ?? new Error(`${program} ${args.join(' ')} failed`);
}

/** Goes through the npm that started us, since Windows cannot spawn npm.cmd without a shell. */
export function npm(args, options) {
  const script = process.env.npm_execpath;
  if (script) run(process.execPath, [script, ...args], options);
  else run('npm', args, options);
}

import { type ChildProcess, type StdioOptions, spawn } from 'node:child_process';
import { join } from 'node:path';
import { ignore, log } from '../core/log';
import { tempVariables } from './platforms';

export const IS_WINDOWS: boolean = process.platform === 'win32';
/** How long to wait for the last output. A process that left the group can hold a pipe open for ever. */
export const DRAIN_MS = 1000;

export interface Invocation {
  readonly command: readonly string[];
  readonly folder: string;
  readonly env?: Readonly<Record<string, string>>;
}

/**
 * Variables that make a program behave as it would on no judge. PYTHONUNBUFFERED hides a missing flush, for example,
 * and FORCE_COLOR makes Node print numbers in color. Those that say where a runtime or its libraries are stay.
 */
const UNLIKE_A_JUDGE =
  /^(PYTHON(?!(HOME|PATH|USERBASE|NOUSERSITE|PLATLIBDIR|EXECUTABLE)$)\w+|_?STDBUF\w*|NSUnbufferedIO|NODE_OPTIONS|FORCE_COLOR|(_JAVA|JAVA_TOOL|JDK_JAVA)_OPTIONS|GODEBUG|RUST_MIN_STACK|MALLOC_(PERTURB|CHECK)_)$/i;

// Copied once, because reading process.env is slow.
// Windows spells it Path, and a second spelling would not replace the first.
const inherited: NodeJS.ProcessEnv = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !UNLIKE_A_JUDGE.test(name))),
  Path: undefined,
  PATH: process.env.PATH,
};
const running: Set<ChildProcess> = new Set();

export function environmentOf({ folder, env }: Omit<Invocation, 'command'>): NodeJS.ProcessEnv {
  return { ...inherited, ...tempVariables(process.platform, folder), ...env };
}

export function logCommand(command: readonly string[], where: string = ''): void {
  const words = command.map((word) => (/^[^\s"]+$/.test(word) ? word : JSON.stringify(word)));
  log(`Running${where && ` ${where}`}: ${words.join(' ')}`);
}

/** Starts a program without a shell, in a process group that ends with it. */
export function start(invocation: Invocation, stdio: StdioOptions): ChildProcess {
  const { command, folder } = invocation;
  logCommand(command);
  const child = spawn(command[0], command.slice(1), {
    cwd: folder,
    env: environmentOf(invocation),
    stdio,
    detached: !IS_WINDOWS,
    windowsHide: true,
  });
  if (child.pid !== undefined) running.add(child);
  return child.on('exit', () => {
    kill(child);
    running.delete(child);
  });
}

export function killAll(): void {
  running.forEach(kill);
}

/** Ends a process and its group. Windows has no groups, and there this ends the one process. */
export function kill(child: ChildProcess): void {
  const { pid } = child;
  if (pid === undefined || !running.has(child)) return;
  try {
    if (IS_WINDOWS) child.kill();
    else process.kill(-pid, 'SIGKILL');
  } catch (error) {
    // That is no error: the whole group has ended already.
    if ((error as NodeJS.ErrnoException).code !== 'ESRCH') ignore(error);
  }
}

/** Ends all that a process started, on Windows too. The process itself ends whether or not taskkill works. */
export function killTree(child: ChildProcess): void {
  if (!IS_WINDOWS || !running.has(child)) return kill(child);
  const options = { windowsHide: true, stdio: 'ignore', timeout: 2000 } as const;
  const [program, ...args] = [windowsTool('taskkill'), '/T', '/F', '/PID', String(child.pid)];
  logCommand([program, ...args]);
  spawn(program, args, options)
    .on('error', (error) => ignore(error) ?? kill(child))
    .on('exit', () => kill(child));
}

export function windowsTool(name: string): string {
  return join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', `${name}.exe`);
}

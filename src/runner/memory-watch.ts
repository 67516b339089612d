// Reads a process's memory from outside, where there is no meter. It is too coarse to report, but it catches a runaway.
import { execFile } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { promisify } from 'node:util';
import { ifPossible, ignore } from '../core/log';
import { logCommand, windowsTool } from './processes';

async function outputOf(program: string, ...args: string[]): Promise<string> {
  logCommand([program, ...args]);
  return (await promisify(execFile)(program, args, { windowsHide: true })).stdout;
}

/** Of the process and, except on Windows, of all in its group. 0 if it cannot be read. */
export async function residentKb(pid: number): Promise<number> {
  try {
    if (process.platform === 'linux') return groupKbFromProc(pid);
    if (process.platform === 'win32')
      return kbFromTasklist(await outputOf(windowsTool('tasklist'), '/FI', `PID eq ${pid}`, '/FO', 'CSV', '/NH'));
    return groupKbFromPs(await outputOf('/bin/ps', '-A', '-o', 'pgid=,rss='), pid);
  } catch (error) {
    return ignore(error) ?? 0;
  }
}

/** The last column is like "12,345 K", with the separator of the user's language. */
export function kbFromTasklist(row: string): number {
  return Number(/"([^"]*)"\s*$/.exec(row)?.[1].replace(/\D/g, '') ?? 0);
}

export function groupKbFromPs(table: string, group: number): number {
  const rows = table.split('\n').map((row) => row.trim().split(/\s+/).map(Number));
  return rows.reduce((sum, [pgid, kb]) => sum + (pgid === group ? kb : 0), 0);
}

function groupKbFromProc(group: number): number {
  // A process may end while it is being read.
  const read = (pid: string, name: string): string =>
    ifPossible(() => readFileSync(`/proc/${pid}/${name}`, 'latin1')) ?? '';
  const groupOf = (pid: string): number =>
    Number(
      read(pid, 'stat')
        .replace(/^.*\) /s, '')
        .split(' ')[2],
    );
  const members = readdirSync('/proc').filter((name) => /^\d/.test(name) && groupOf(name) === group);
  return members.reduce((kb, pid) => kb + Number(/VmRSS:\s*(\d+)/.exec(read(pid, 'status'))?.[1] ?? 0), 0);
}

// The debugger extensions that we know, and what each must be told.
import { join } from 'node:path';
import type { DebugLaunch } from '../../runner/debug-build';
import type { Platform } from '../../runner/platforms';
import type { DebugFamily } from '../../runner/toolchains';

export interface Debugger {
  /** The debug type that its extension contributes. */
  readonly type: string;
  readonly extension: string;
  /** Undefined if it needs GDB, and there is none. */
  settings(launch: DebugLaunch, platform: Platform): object | undefined;
}

const IN_CONSOLE = { internalConsoleOptions: 'openOnSessionStart' };

/** The first that is installed is used. */
export const DEBUGGERS: Readonly<Record<DebugFamily, readonly Debugger[]>> = {
  native: [
    {
      type: 'cppdbg',
      extension: 'ms-vscode.cpptools',
      settings({ env, gdb }, platform) {
        const setupCommands = [{ text: '-enable-pretty-printing', ignoreFailures: true }];
        // On macOS this extension brings an LLDB of its own, so no gdb is needed.
        const engine =
          platform === 'darwin' ? { MIMode: 'lldb' } : gdb && { MIMode: 'gdb', miDebuggerPath: gdb, setupCommands };
        const environment = Object.entries(env).map(([name, value]) => ({ name, value }));
        return engine ? { ...engine, environment } : undefined;
      },
    },
    {
      type: 'lldb',
      extension: 'vadimcn.vscode-lldb',
      settings: ({ env }) => ({ env }),
    },
    {
      type: 'lldb-dap',
      extension: 'llvm-vs-code-extensions.lldb-dap',
      settings: ({ env }) => ({ ...IN_CONSOLE, env: Object.entries(env).map((pair) => pair.join('=')) }),
    },
  ],
  python: [
    {
      type: 'debugpy',
      extension: 'ms-python.debugpy',
      settings: ({ env, folder, runtime: [python, ...pythonArgs] }) => ({
        ...IN_CONSOLE,
        env,
        python,
        pythonArgs,
        console: 'internalConsole',
        rules: [{ path: join(folder, '*'), include: false }],
      }),
    },
  ],
  javascript: [
    {
      type: 'pwa-node',
      extension: 'ms-vscode.js-debug',
      settings: ({ env, runtime: [runtimeExecutable, ...runtimeArgs] }) => ({
        ...IN_CONSOLE,
        env,
        runtimeExecutable,
        runtimeArgs,
        outputCapture: 'std',
        sourceMaps: false,
        // The copy that runs has a line more than the user's file.
        enableContentValidation: false,
        skipFiles: ['<node_internals>/**', '**/debug_start_.cjs'],
      }),
    },
  ],
};

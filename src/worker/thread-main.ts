import { parentPort, workerData } from 'node:worker_threads';
import { config } from '@vscode/l10n';
import { logTo } from '../core/log';
import { type FromWorker, type ToWorker, tasks } from './thread-tasks';

config({ contents: workerData as Record<string, string> });

logTo((line) => send({ log: line }));

function send(message: FromWorker): void {
  parentPort?.postMessage(message);
}

// A task that throws ends the thread, and the other side reports it.
parentPort?.on('message', ({ name, request }: ToWorker) => {
  send({ result: tasks[name](request as never, (answers) => send({ answers })) });
});

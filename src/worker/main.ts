// The solving threads and the judge's process share most of their code, so they share one file.
import { isMainThread } from 'node:worker_threads';

void (isMainThread ? import('./judge-main') : import('./thread-main'));

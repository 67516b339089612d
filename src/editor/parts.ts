import type { ThreadPool } from '../worker/thread-pool';
import type { CheckRunner } from './checking/check-runner';
import type { Marks } from './checking/marks';
import type { SolutionStore } from './checking/solution-store';
import type { SourceWatcher } from './checking/source-watcher';
import type { Debugging } from './debugging/debugging';
import type { FileMoves } from './file-moves';
import type { Inputs } from './inputs/inputs';
import type { SampleFiles } from './own/sample-files';

/** What lives as long as the extension, for the features that draw on much of it. */
export interface Parts {
  readonly threads: ThreadPool;
  readonly fileMoves: FileMoves;
  readonly inputs: Inputs;
  readonly sources: SourceWatcher;
  readonly store: SolutionStore;
  readonly checker: CheckRunner;
  readonly debugging: Debugging;
  readonly marks: Marks;
  readonly sampleFiles: SampleFiles;
}

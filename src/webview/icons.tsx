// Single pictures, since the whole icon font would be a quarter of the package.
import add from '@vscode/codicons/src/icons/add.svg';
import arrowLeft from '@vscode/codicons/src/icons/arrow-left.svg';
import arrowRight from '@vscode/codicons/src/icons/arrow-right.svg';
import check from '@vscode/codicons/src/icons/check.svg';
import chevronLeft from '@vscode/codicons/src/icons/chevron-left.svg';
import chevronRight from '@vscode/codicons/src/icons/chevron-right.svg';
import copy from '@vscode/codicons/src/icons/copy.svg';
import debugContinue from '@vscode/codicons/src/icons/debug-continue.svg';
import debugPause from '@vscode/codicons/src/icons/debug-pause.svg';
import debugRestart from '@vscode/codicons/src/icons/debug-restart.svg';
import debugReverseContinue from '@vscode/codicons/src/icons/debug-reverse-continue.svg';
import discard from '@vscode/codicons/src/icons/discard.svg';
import edit from '@vscode/codicons/src/icons/edit.svg';
import error from '@vscode/codicons/src/icons/error.svg';
import goToFile from '@vscode/codicons/src/icons/go-to-file.svg';
import info from '@vscode/codicons/src/icons/info.svg';
import lightbulb from '@vscode/codicons/src/icons/lightbulb.svg';
import loading from '@vscode/codicons/src/icons/loading.svg';
import passFilled from '@vscode/codicons/src/icons/pass-filled.svg';
import play from '@vscode/codicons/src/icons/play.svg';
import question from '@vscode/codicons/src/icons/question.svg';
import refresh from '@vscode/codicons/src/icons/refresh.svg';
import runAll from '@vscode/codicons/src/icons/run-all.svg';
import save from '@vscode/codicons/src/icons/save.svg';
import tools from '@vscode/codicons/src/icons/tools.svg';
import warning from '@vscode/codicons/src/icons/warning.svg';
import type { JSX } from 'preact';

const PICTURES = {
  add,
  arrowLeft,
  arrowRight,
  check,
  chevronLeft,
  chevronRight,
  copy,
  debugContinue,
  debugPause,
  debugRestart,
  debugReverseContinue,
  discard,
  edit,
  error,
  goToFile,
  info,
  lightbulb,
  loading,
  passFilled,
  play,
  question,
  refresh,
  runAll,
  save,
  tools,
  warning,
};

export type IconName = keyof typeof PICTURES;

export function Icon({ name, label }: { name: IconName; label?: string }): JSX.Element {
  return (
    <i
      class={`icon ${name}`}
      role="img"
      aria-label={label}
      aria-hidden={!label}
      dangerouslySetInnerHTML={{ __html: PICTURES[name] }}
    />
  );
}

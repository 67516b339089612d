import { existsSync } from 'node:fs';
import { extname, join, resolve } from 'node:path';
import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { ignore } from '../../core/log';
import { rawText } from '../../judge/output';
import type { Template } from '../../own/importing/write-problem';
import { readBytes } from '../../runner/sources';
import { readCurrent } from '../checking/source-watcher';
import { notify } from '../notifications';

/** The first in this language of: our setting, the workspace's template.EXT, and Competitive Programming Helper's setting. */
export async function templateFor(extension: string, workspace: string): Promise<Template> {
  // Only the user's own settings may name a file, since it can be anywhere.
  const [ours, theirs] = ['blocksJudge.importTemplate', 'cph.general.defaultLanguageTemplateFileLocation'].map(
    (name) => {
      const { globalValue } = vscode.workspace.getConfiguration().inspect(name) ?? {};
      return typeof globalValue === 'string' && extname(globalValue) === extension
        ? resolve(workspace, globalValue)
        : undefined;
    },
  );
  const path = ours ?? [join(workspace, `template${extension}`), theirs].find((file) => file && existsSync(file));
  const bytes = path && (await readBytes(path, readCurrent).catch(ignore));
  if (path && !bytes) notify('warning', t('Your template cannot be read, so the solution starts empty.'));
  // These two marks are Competitive Programming Helper's.
  const text = bytes ? rawText(bytes).replaceAll('$CURSOR_PLACEHOLDER', '').replaceAll('CLASS_NAME', 'Main') : '';
  return { extension, content: Buffer.from(text, 'latin1') };
}

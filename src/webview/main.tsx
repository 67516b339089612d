import { config } from '@vscode/l10n';
import { render } from 'preact';
import { App } from './app';
import './player.css';

config({ contents: decodeURIComponent(document.body.dataset.translations ?? '{}') });
render(<App />, document.body);

import { config } from '@vscode/l10n';
import { render } from 'preact';
import { App } from './app';
import { ignoreRepeatedPresses } from './repeats';
import './player.css';

config({ contents: decodeURIComponent(document.body.dataset.translations ?? '{}') });
ignoreRepeatedPresses();
render(<App />, document.body);

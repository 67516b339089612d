// The judge's process needs as long to start as this one, so it is started before anything else is loaded.
import { startAhead } from '../worker/judge-process';

if (process.argv[2] === 'check') startAhead();

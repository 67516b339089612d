// Stands in for the Competitive Companion browser extension.
import { once } from 'node:events';
import { request } from 'node:http';
import { createServer } from 'node:net';

export const PROBLEM = {
  name: 'A. Best Stretch',
  group: 'Round 1',
  url: 'https://example.com/1/A',
  timeLimit: 1500,
  memoryLimit: 128,
  tests: [{ input: '5\n2 -7 3 -1 4\n', output: '6\n' }],
};

/** Resolves to the status of the response. */
export async function post(port, body, headers = {}) {
  const sending = request({ host: '127.0.0.1', port, method: 'POST', headers });
  const [response] = await once(sending.end(typeof body === 'string' ? body : JSON.stringify(body)), 'response');
  return response.resume().statusCode;
}

/** A server that holds a free port until it is closed. */
export async function holdPort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

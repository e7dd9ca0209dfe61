import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocketsOnly } from '../../cli/gateway-socket';

test.each([
  ['POST', 'h2c', 'Hello', 'a request with Hello'],
  ['GET', 'h2c', '', 'a request with '],
  ['GET', 'WebSocket', '', 'a socket'],
])(
  'a %s that offers to upgrade to %s is taken for what it is',
  async (method, upgrade, body, taken) => {
    const server = createServer({ IncomingMessage: WebSocketsOnly }, async (incoming, outgoing) => {
      outgoing.end(`a request with ${await text(incoming)}`);
    });
    server.on('upgrade', (_, socket) => socket.end('HTTP/1.1 200 OK\r\n\r\na socket'));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());

    const headers = { connection: 'Upgrade', upgrade };
    const asking = request({
      host: '127.0.0.1',
      port: server.address().port,
      method,
      headers,
      agent: false,
    });
    const [reply] = await once(asking.end(body), 'response');
    expect(await text(reply)).toBe(taken);
  },
);

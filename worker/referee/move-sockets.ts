// A round's secret run can take its moves by WebSocket, where one costs a twentieth of a request.
import { MOVE_RATE, MOVES_PER_WRITE } from '../../src/lib/protocol/club-limits';
import { CLOSE_CODES } from '../../src/lib/protocol/club-socket';
import { Move, type MoveReply } from '../../src/lib/protocol/schemas';
import { isTicketOf } from '../clubs/tickets';
import { readMessage } from '../socket-messages';
import { isSecret } from './moves';
import { withUrl, type MoveUpdate, type RpcResult } from './replies';
import type { Run } from './run';
import type { RunStorage, Tail } from './storage';

const MOVES = { schema: Move, fields: 'seq, action', rate: MOVE_RATE };

/** Cloudflare keeps this with the socket while the referee hibernates, at no cost. */
interface Attachment {
  id: string;
  playerId: string;
  origin: string;
  openedAt: number;
  tail?: Tail;
}

type PlayMove = (id: string, playerId: string, move: Move) => Promise<RpcResult<MoveUpdate>>;

const attachmentOf = (socket: WebSocket): Attachment =>
  socket.deserializeAttachment() as Attachment;

async function admits(run: Run, ticket: string): Promise<boolean> {
  const club = run.contest.mode === 'round' && run.contest.schedule?.club;
  return !!club && isSecret(run) && isTicketOf(club, run.playerId, ticket);
}

/** A referee's socket. A newer one replaces it. */
export class MoveSockets {
  constructor(
    private readonly ctx: DurableObjectState,
    private readonly storage: RunStorage,
  ) {
    for (const socket of ctx.getWebSockets()) storage.recover(attachmentOf(socket).tail);
  }

  /** Undefined unless the ticket is of the player who has the run. */
  async accept({ origin, searchParams }: URL): Promise<WebSocket | undefined> {
    const run = this.storage.run();
    if (!run || !(await admits(run, searchParams.get('ticket') ?? ''))) return undefined;
    this.storage.flush();
    for (const older of this.ctx.getWebSockets()) {
      older.close(CLOSE_CODES.tooMany, 'A run has one socket.');
    }
    const { 0: theirs, 1: ours } = new WebSocketPair();
    this.ctx.acceptWebSocket(ours);
    const { id, playerId } = run;
    ours.serializeAttachment({ id, playerId, origin, openedAt: Date.now() } satisfies Attachment);
    return theirs;
  }

  /** Has `socket` carry the moves that are not yet written, and writes them if there are enough. */
  keep(socket: WebSocket): void {
    const { tail } = this.storage;
    socket.serializeAttachment({ ...attachmentOf(socket), tail });
    if (tail && tail.inputs.length >= MOVES_PER_WRITE) this.storage.flush();
  }

  /** A move that is refused closes the socket. Sent again by HTTP, it gets the whole error. */
  async answer(socket: WebSocket, message: unknown, play: PlayMove): Promise<void> {
    if (socket.readyState !== WebSocket.OPEN) return;
    const { id, playerId, origin, openedAt } = attachmentOf(socket);
    const move = readMessage(socket, openedAt, message, MOVES);
    if (!move) return this.storage.flush();
    const outcome = await play(id, playerId, move);
    if ('error' in outcome) return this.close(socket, CLOSE_CODES.policy, outcome.error.code);
    if (socket.readyState !== WebSocket.OPEN) return;
    const { verdict, ...playerView } = outcome.reply;
    const reply: MoveReply = { ...playerView, result: withUrl(verdict, id, origin) };
    socket.send(JSON.stringify(reply));
    if (verdict) this.close(socket);
  }

  /** Its attachment goes with it, so the moves in that are written first. */
  close(socket: WebSocket, code = CLOSE_CODES.normal, reason?: string): void {
    this.storage.recover(attachmentOf(socket).tail);
    this.storage.flush();
    socket.close(code, reason);
  }
}

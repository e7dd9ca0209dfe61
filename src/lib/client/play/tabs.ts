// Lets only one tab at a time play a saved run.
interface Message {
  kind: 'who_plays' | 'i_play' | 'i_take_over';
  run: string;
}

const CHANNEL = 'arcade.runs';
/** How long the other tabs get to answer. */
const ANSWER_MS = 400;

const tell = (channel: BroadcastChannel, message: Message): void => channel.postMessage(message);

/** Tells other tabs that this one plays the run, until the returned function is called. */
export function claimRun(run: string, taken: () => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }: MessageEvent<Message>): void => {
    if (data.run !== run) return;
    if (data.kind === 'who_plays') tell(channel, { kind: 'i_play', run });
    if (data.kind === 'i_take_over') taken();
  };
  tell(channel, { kind: 'i_take_over', run });
  return () => channel.close();
}

export async function isClaimedElsewhere(run: string): Promise<boolean> {
  const channel = new BroadcastChannel(CHANNEL);
  const claimed = await new Promise<boolean>((resolve) => {
    channel.onmessage = ({ data }: MessageEvent<Message>): void => {
      if (data.run === run && data.kind !== 'who_plays') resolve(true);
    };
    tell(channel, { kind: 'who_plays', run });
    setTimeout(resolve, ANSWER_MS, false);
  });
  channel.close();
  return claimed;
}

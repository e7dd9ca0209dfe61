import { expect, test } from 'vitest';
import { DialogHistory } from '$lib/client/device/dialog-history';

/** A tab that has gone from the hall to a game. */
function setUp() {
  const entries = [{ address: '/' }, { address: '/game?daily' }];
  let [at, ids] = [1, 0];
  const visit = (entry) => entries.splice(++at, Infinity, entry);
  const go = (steps) => ((at += steps), dialogs.arrive(entries[at].mark));
  const address = () => entries[at].address;
  const dialogs = new DialogHistory({
    address,
    push: (mark) => visit({ address: address(), mark }),
    replace: (mark, address) => (entries[at] = { address, mark }),
    back: () => go(-1),
    newId: () => `${++ids}`,
  });
  const shown = new Set();
  function open(name) {
    const close = () => (shown.delete(name), forget());
    const forget = dialogs.add({ close });
    shown.add(name);
    return close;
  }
  return {
    open,
    go,
    entries,
    follow: (address) => (visit({ address }), dialogs.arrive()),
    screen: () => [address(), ...shown],
  };
}

test('Back closes the top dialog, then the one below, and then the page', () => {
  const { open, go, screen } = setUp();
  open('players');
  open('question');
  const screens = [1, 2, 3].map(() => (go(-1), screen()));
  expect(screens).toEqual([['/game?daily', 'players'], ['/game?daily'], ['/']]);
});

test('dialogs that were closed by their buttons cost no press of Back', () => {
  const { open, go, screen } = setUp();
  for (const name of ['help', 'review']) open(name)();
  open('players');
  open('question')();
  go(-1);
  expect(screen()).toEqual(['/game?daily']);
  open('help')();
  go(-1);
  expect(screen()).toEqual(['/']);
});

test('Back from the next page stops at the page that had a dialog', () => {
  const { open, go, follow, screen } = setUp();
  open('help')();
  follow('/credits');
  const screens = [1, 2].map(() => (go(-1), screen()));
  expect(screens).toEqual([['/game?daily'], ['/']]);
});

test('Forward is never turned back', () => {
  const { open, go, follow, screen } = setUp();
  open('help')();
  follow('/credits');
  open('help');
  go(-1);
  go(-1);
  go(1);
  expect(screen()).toEqual(['/credits']);
});

test('closing a dialog does not bring back an address that the page has dropped', () => {
  const { open, go, entries, screen } = setUp();
  open('players')();
  entries.at(-1).address = '/game';
  open('review');
  go(-1);
  expect(screen()).toEqual(['/game']);
});

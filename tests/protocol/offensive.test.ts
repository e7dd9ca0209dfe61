import { de, mk, zh_CN } from '@faker-js/faker';
import { describe, expect, test } from 'vitest';
import { isOffensive } from '../../worker/offensive';
import { isRudeInChinese } from '../../worker/offensive/chinese';

/** Faker's lists of real given names and surnames. */
function namesOf({ person }) {
  const all = (lists) => [...new Set(Object.values(lists).flat())];
  return { given: all(person.first_name), family: all(person.last_name) };
}

describe('real names pass', () => {
  test.for([
    ['Macedonian', mk],
    ['German', de],
    ['Chinese', zh_CN],
  ])('in %s', ([, locale]) => {
    const { given, family } = namesOf(locale);
    const names = [...given, ...family];
    expect(names.length).toBeGreaterThan(1000);
    expect([...names, ...names.map((name) => name.toUpperCase())].filter(isOffensive)).toEqual([]);
  });

  // A phrase could form where the two meet, as nothing stands between them.
  test('in Chinese, with every surname before every given name', () => {
    const { given, family } = namesOf(zh_CN);
    const names = family.flatMap((surname) => given.map((name) => surname + name));
    expect(names.filter(isRudeInChinese)).toEqual([]);
  });
});

test.for([
  ['Macedonian', 'Петел, Топка, Ѕвонче, Поп Стојан, Курт, Куртовиќ, Газда, Меркур, Куртишова'],
  ['Macedonian in Latin letters', 'Kurt, Peder, Naci, Gaz, Mocha, Kurtovic, Pickard, Gjorgji'],
  ['German', 'Mose, Rosette, Schiesser, Marschall, Barsch, Fickert, Vogel, Thure, Fischer'],
  [
    'Chinese',
    '牛奶, 奶茶, 处女座, 妈妈的宝贝, 小姑娘的猫, 性格, 个性爱好, 柒月, 曹操, Wang Shitao',
  ],
])('in %s, harmless words and names that hold a rude one pass', ([, names]) => {
  expect(names.split(', ').filter(isOffensive)).toEqual([]);
});

test.for([
  ['Macedonian', 'курва, КУРВА, Пичката, мајка ти ебам, к у р в а, кypвa, курвааа, гомно99'],
  ['Macedonian in Latin letters', 'kurva, pichka, picka, pička, Ebam_te, SuperKurot, k0pile'],
  ['German', 'Hurensohn, du Fotze, SCHEISSE, Scheiße, Möse, Moese, xXWichserXx, f1cken, Nuttte'],
  ['Chinese', '傻逼, 大傻逼123, 操你妈, 傻 逼, 王*八*蛋, 他妈的, 妈B, 小婊, 雞巴'],
])('in %s, a rude name is caught, in disguise too', ([, names]) => {
  expect(names.split(', ').filter((name) => !isOffensive(name))).toEqual([]);
});

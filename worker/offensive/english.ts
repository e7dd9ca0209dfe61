import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** Names and places that the matcher takes for something else. Model-written; each is a whole word. */
const INNOCENT = [
  'dick(son|inson|erson|ens|ey|ie|on|man|e)|riddick|dick van dyke|van ?dyke|dykes|dykstra',
  'ann?al(i|ia|ie|ise|isa|iese|iz|iza|yn|ee|eigh|ucia|uisa|aura|ena|ina|otta)|anus(h|ha|hka|hree|ka|uya)',
  'fuku(da|e|i|oka|shima|yama|moto|naga|hara|mori|shi|zawa|chi|rou)|fuka(mi|sawa|da|ya)',
  'cumm(ing|ings|ins)|cum(hur|ali|a)|cocke|focke|assel|arsene|pissarro|penistone',
  'shit(al|ij|tu|terton|ao|ong|ian)|shiitake|(har|dik|dee?k|rak|ak|ni|i)shit(a|h|ha)?',
  'fag(an|in|en|erberg|erstrom|undes)|wank(el|hede)|hooker|slutsky|semen(ov|ova|ya|ko)',
  'porn(chai|thip|tip|sak|pan)|(siri|supa|patcha|jira|ratcha)porn',
  'assm(us|ann)|g(oe|o)dicke|liebich|kanal|rappe',
  'bich|boobalan|abeed|chinkara|cuckfield',
];
const INNOCENT_WORD = new RegExp(`(?<!\\p{L})(${INNOCENT.join('|')})(?!\\p{L})`, 'giu');

export function isRudeInEnglish(name: string): boolean {
  const plain = name.normalize('NFKD').replace(/\p{M}/gu, '');
  return matcher.hasMatch(plain.replace(INNOCENT_WORD, ' '));
}

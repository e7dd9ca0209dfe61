import listed from 'naughty-words/zh.json';

/** Harmless words that are listed, or that hold a listed one. These two lists are model-written. */
const INNOCENT =
  /九游|刚度|成人|激情|祖宗|私服|老二|老母鸡|肥西|花柳|后庭|吹箫|玉杵|野鸡|贝肉|笨蛋|靠[北背腰]|处女座|个性|妈妈的|[姑新]娘的/g;
/** The list's other single characters, such as 奶 (milk), are mostly parts of ordinary words. */
const RUDE_ALONE = '屄肏屌婊妓淫';
const GAPS = /[\p{P}\p{S}\p{Z}]/gu;

const phrases = listed.filter((phrase) => [...phrase].length > 1 && /\p{sc=Han}/u.test(phrase));
const RUDE = new RegExp([...phrases, ...RUDE_ALONE].join('|'), 'i');

/** Chinese has no spaces between its words, so a phrase counts anywhere in the name. */
export function isRudeInChinese(name: string): boolean {
  return RUDE.test(name.replace(GAPS, '').replace(INNOCENT, ' '));
}

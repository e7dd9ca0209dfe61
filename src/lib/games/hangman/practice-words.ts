import type { Alphabet } from '../../engine/alphabets';
import type { Vocabulary } from './rules/vocabulary';

/** Anybody can read these in the page's code, so none of them is ever dealt in a ranked run. */
// @wc-ignore
export const PRACTICE_WORDS: Record<Alphabet, Vocabulary> = {
  en: {
    finki: `
      DIGIT=数字 MOUSE=鼠标 BONUS=奖金 PENCIL=铅笔 SCREEN=屏幕 TABLET=平板电脑 PALETTE=调色板
      SCHOLAR=学者 TOOLBAR=工具栏 BACKPACK=双肩包 GIGABYTE=吉字节 JOYSTICK=操纵杆 CLIPBOARD=剪贴板
      TIMETABLE=时间表 PRINCIPLE=原理`,
    animals: `
      LEECH=水蛭 MACAW=金刚鹦鹉 RHINO=犀牛 CUCKOO=杜鹃 KITTEN=小猫 MANTIS=螳螂 MALLARD=绿头鸭
      TERMITE=白蚁 SEABIRD=海鸟 DORMOUSE=睡鼠 MARMOSET=狨 STARLING=椋鸟 CLOWNFISH=小丑鱼
      DAMSELFLY=豆娘 SHELLFISH=贝类`,
    capitals: `
      CAIRO=开罗 PARIS=巴黎 TOKYO=东京 BERLIN=柏林 LONDON=伦敦 MADRID=马德里 BANGKOK=曼谷
      BEIJING=北京 NAIROBI=内罗毕 BRUSSELS=布鲁塞尔 CANBERRA=堪培拉 HELSINKI=赫尔辛基
      NAYPYIDAW=内比都 SINGAPORE=新加坡`,
  },
  mk: {
    finki: `
      БАСНА ПОЕМА ЧИТАЧ БРОЈКА СПИСОК ТАСТЕР РАКОПИС УРЕДНИК ПИСМЕНО БЕЛЕЖНИК ПОГЛАВЈЕ УПАТСТВО
      СИМУЛАТОР ГИМНАЗИЈА`,
    animals: `
      МЕЧКА ВОЛЧЕ ПАТЧЕ ПАЈАЧЕ ВРАПЧЕ ЛИСИЧЕ ЖДРЕБЕЦ ТЕЛЕНЦЕ БУБАЛКА ЈАГНЕНЦЕ СЛАВЕЈЧЕ ПЕПЕРУГА
      ГУШТЕРИЦА ГЛУВЧЕНЦЕ`,
    capitals: `
      КАИРО ПАРИЗ ТОКИО БЕРЛИН ЛОНДОН МАДРИД БАНГКОК НАЈРОБИ КАНБЕРА ХЕЛСИНКИ СИНГАПУР ВЕЛИНГТОН
      МОНРОВИЈА`,
  },
  de: {
    finki: `
      BLATT KLICK FABEL LERNEN LESUNG KLINGEL TURNIER ZEITUNG TAGEBUCH JOYSTICK FORMULAR BUNTSTIFT
      SCHULFEST SIMULATOR`,
    animals: `
      DOGGE GÄMSE RAPPE NATTER PYTHON SEEKUH LEMMING SPERBER SCHNAKE SPERLING BLUTEGEL ZUGVOGEL
      HASELMAUS STOCKENTE STICHLING`,
    capitals: `
      KAIRO PARIS TOKIO BERLIN LONDON MADRID BANGKOK NAIROBI CANBERRA HELSINKI SINGAPUR LUXEMBURG
      DSCHIBUTI`,
  },
};

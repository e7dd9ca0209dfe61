import type { Epilogue } from '../../kit/game';
import { currentLanguage } from '../../languages/language';
import type { View } from './rules/view';

/** The Chinese interface plays the English words, and says at the end what each means. */
export function withMeaning(epilogue: Epilogue | undefined, view: View): Epilogue | undefined {
  const { word, meaning } = view;
  if (!epilogue || !meaning || currentLanguage() !== 'zh') return epilogue;
  return { ...epilogue, detail: [epilogue.detail, `${word} means “${meaning}”.`].join(' ') };
}

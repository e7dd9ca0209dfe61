import { currentLanguage } from './language';
import { localesOf } from './numbers';

export function dateText(time: number | string, fields: Intl.DateTimeFormatOptions): string {
  const language = currentLanguage();
  const hasNames = Intl.DateTimeFormat.supportedLocalesOf(language).length > 0;
  // A browser that lacks the language's own names of months and weekdays must not use another's.
  const inFigures: Intl.DateTimeFormatOptions = {
    dateStyle: fields.dateStyle && 'medium',
    weekday: undefined,
    month: (fields.month ?? fields.weekday) && 'numeric',
    day: fields.day ?? (fields.weekday && 'numeric'),
  };
  return new Date(time).toLocaleString(localesOf(language), {
    ...fields,
    ...(!hasNames && inFigures),
  });
}

import { expect, test } from 'vitest';
import { readClassList } from '../../src/lib/word-lists/class-list';

const TWO = ['Anna Müller', 'Ben Koch'];

test.each([
  ['one name a line', 'Anna Müller\nBen Koch', TWO],
  [
    'a BOM, stray spaces and empty lines',
    '\ufeff  Anna \u00a0Müller \r\n\r\n\tBen Koch\t\r\n',
    TWO,
  ],
  ['surname first', 'Müller, Anna\nKoch, Ben', TWO],
  ['one such among others', 'Müller, Anna\nBen Koch', TWO],
  ['one such alone', 'Müller, Anna', ['Anna Müller']],
  ['numbering', '1. Anna Müller\n2) Ben Koch', TWO],
  ['numbering and surname first', '1. Müller, Anna\n2. Koch, Ben', TWO],
  ['bullets', '• Anna Müller\n- Ben Koch', TWO],
  ['a heading', 'Name\nAnna Müller\nBen Koch', TWO],
  ['a heading over surnames first', 'Name, Vorname\nMüller, Anna\nKoch, Ben', TWO],
  ['a title', 'Klasse 5b\nAnna Müller\nBen Koch', TWO],
  ['columns', '1\tAnna\tMüller\tw\t5b\n2\tBen\tKoch\tm\t5b', TWO],
  ['addresses', 'Anna Müller\tam@school.example\nBen Koch\tbk@school.example', TWO],
  [
    'a register',
    'Klasse 5b\n\nNr.;Name;Vorname;Ort\n1;Müller;Anna;Bonn\n2;Koch;Ben;Köln\n;;;',
    TWO,
  ],
  ['a CSV file', 'Last name,First name,Email\nMüller,Anna,a@b.c\nKoch,Ben,', TWO],
  ['quoted cells', 'Student,Class\n"Müller, Anna",5b\n"Koch, Ben",5b', TWO],
  ['a typed line below a sheet', '1\tAnna\tMüller\nBen Koch', TWO],
  ['one line', 'Anna, Ben, Cem', ['Anna', 'Ben', 'Cem']],
  ['initials', 'A. Müller\nB. Koch', ['A. Müller', 'B. Koch']],
  ['names that end in a number', 'Pupil 1\nPupil 2', ['Pupil 1', 'Pupil 2']],
  ['Macedonian', 'Бр.\tПрезиме\tИме\n1\tПетрова\tАна', ['Ана Петрова']],
  ['Chinese', '序号\t姓名\t性别\n1\t王芳\t女\n2\t李伟\t男', ['王芳', '李伟']],
  ['Chinese in two columns', '姓\t名\n王\t芳', ['王芳']],
  ['Chinese in one line', '王芳、李伟', ['王芳', '李伟']],
  ['Arabic', 'محمد علي\nفاطمة', ['محمد علي', 'فاطمة']],
  ['two pupils with one name', 'Anna\nanna\nAnna 2', ['Anna', 'anna 3', 'Anna 2']],
  [
    'names that differ only past the cut',
    'Maximiliane Charlotte von Berg\nMaximiliane Charlotte von Tal',
    ['Maximiliane Charlotte vo', 'Maximiliane Charlott 2'],
  ],
  ['no names', ' \n12\n---\n', []],
])('a class list is read with %s', (_, text, names) => {
  expect(readClassList(text)).toEqual(names);
});

test('reading stops once the list is too long for any club', () => {
  expect(new Set(readClassList('Anna\n'.repeat(10_000))).size).toBe(201);
});

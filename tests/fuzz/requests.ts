import fc from 'fast-check';
import { damaged, DEEP_JSON, junk, spliced } from './damage';

const mostly = (usual, ...rare) => fc.oneof({ weight: 4 * rare.length, arbitrary: usual }, ...rare);
const oneOf = (values) => fc.constantFrom(...values);

const ODD_SEGMENTS = ['%', '%ff', '%00', '%2F', '%252e%252e', '__proto__', 'x'.repeat(3000)];

export const junkSegment = fc.oneof(
  oneOf(ODD_SEGMENTS),
  fc.string({ unit: 'grapheme', minLength: 1 }).map(encodeURIComponent),
);

export const junkHeaders = fc.dictionary(
  oneOf([
    ...['accept', 'accept-language', 'cache-control', 'content-type', 'content-encoding'],
    ...['cookie', 'origin', 'range', 'if-none-match', 'x-forwarded-for', 'cf-connecting-ip'],
  ]),
  fc.oneof(fc.string(), oneOf(['gzip', 'bytes=9-1', '*/*', 'multipart/form-data', '::', 'null'])),
  { maxKeys: 3, noNullPrototype: true },
);

/** Values that fit a schema of the OpenAPI document. `known` has real ones, by field name. */
function fitting(document, known, schema, name) {
  const inner = (part, field) => fitting(document, known, part, field);
  if (schema.$ref) return inner(document.components.schemas[schema.$ref.split('/').pop()], name);
  if (schema.enum) return oneOf(schema.enum);
  if (known[name]) return oneOf(known[name]);
  if (schema.prefixItems) return fc.tuple(...schema.prefixItems.map((item) => inner(item)));
  if (schema.items) return fc.array(inner(schema.items), { maxLength: 3 });
  if (schema.properties) {
    const fields = Object.entries(schema.properties).map(([key, part]) => {
      const absent = schema.required?.includes(key) ? [] : [fc.constant(), fc.constant()];
      return [key, fc.oneof(...absent, inner(part, key))];
    });
    return fc.record(Object.fromEntries(fields), { noNullPrototype: true });
  }
  if (schema.type === 'string') return fc.string({ unit: 'binary' });
  if (schema.type === 'boolean') return fc.boolean();
  if (['integer', 'number'].includes(schema.type)) {
    return mostly(fc.nat(3), fc.constant(schema.maximum ?? Number.MAX_SAFE_INTEGER));
  }
  return junk;
}

function bodies(valid) {
  const text = (values) => values.map((value) => JSON.stringify(value));
  return fc.oneof(
    { weight: 5, arbitrary: text(valid) },
    { weight: 3, arbitrary: text(valid.chain(damaged)) },
    text(valid).chain(spliced),
    text(valid).map((json) => json.replace(/:[^,[{}]+/, `:${DEEP_JSON}`)),
    fc.oneof(text(junk), fc.uint8Array(), fc.constant()),
  );
}

/** Valid, nearly valid and junk requests to one route. */
export function requestsTo(document, template, method, known) {
  const { parameters = [], requestBody } = document.paths[template][method];
  const values = parameters.map(({ name, schema }) => {
    const valid = fitting(document, known, schema, name);
    const encoded = valid.map((value) => encodeURIComponent(String(value).toWellFormed()));
    return mostly(encoded, junkSegment);
  });
  const pathWith = (chosen) =>
    parameters.reduce(
      (path, { name, in: place }, index) =>
        place === 'path'
          ? path.replace(`{${name}}`, chosen[index])
          : `${path}&${name}=${chosen[index]}`,
      `${template}?`,
    );
  const schema = requestBody?.content['application/json'].schema;
  const unwanted = method === 'get' ? fc.constant() : mostly(fc.constant(), fc.string());
  const junkKey = fc.oneof(fc.string(), spliced(`Bearer ${'a'.repeat(32)}`));
  // Admin routes share one guard, and wrong tokens at each would lock the fuzzer out of them all.
  const keepsKey = template.startsWith('/api/admin') && template !== '/api/admin/queue';
  return fc.record({
    path: fc.tuple(...values).map(pathWith),
    body: schema ? bodies(fitting(document, known, schema)) : unwanted,
    headers: junkHeaders,
    /** In place of the right credentials. */
    authorization: keepsKey ? fc.constant() : mostly(fc.constant(), junkKey),
  });
}

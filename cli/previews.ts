// A chat app wants a preview picture's whole address, which a prerendered page cannot know. So the
// page holds a path, and whoever puts it on a site fills in the rest.

/** A URL's host may hold quotes and ampersands, which must not reach a page. */
const PLAIN_ORIGIN = /^https?:\/\/[\w.:[\]-]+$/;
const PICTURE_PATH = /(?<=<meta property="og:image" content=")(?=\/)/;

/** Whether the page at this path is prerendered with a preview picture. */
export const hasPreview = (path: string): boolean => /^\/(play\/[\w-]+)?$/.test(path);

export function withAbsolutePreview(html: string, origin: string): string {
  return PLAIN_ORIGIN.test(origin) ? html.replace(PICTURE_PATH, origin) : html;
}

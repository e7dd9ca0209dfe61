import { text } from '@sveltejs/kit';
// The package does not export this file.
import licence from '../../../../node_modules/entities/LICENSE?raw';

// The library's licence asks to travel with its code.
export const prerender = true;

export const GET = (): Response => text(licence);

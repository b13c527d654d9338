import { page as en } from './en/page.ts';
import { page as nb } from './nb/page.ts';

export const pages = { nb, en };

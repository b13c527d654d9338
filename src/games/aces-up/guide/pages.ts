import { page as en } from './en.ts';
import { page as nb } from './nb.ts';

export const pages = { nb, en };

import type { Plugin } from 'vite';
import { PAGE_POLICY } from '../../src/cli/security-headers.ts';

const CHARSET = /<meta charset="utf-8" ?\/?>/u;
const POLICY_TAG = `<meta http-equiv="Content-Security-Policy" content="${PAGE_POLICY}" />`;

/** Puts the policy at the top of every built page. Not in development, where Vite adds styles inline. */
export function contentSecurityPolicy(): Plugin {
  return {
    name: 'content-security-policy',
    apply: 'build',
    enforce: 'post',
    generateBundle(_, bundle): void {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'asset' || !file.fileName.endsWith('.html')) continue;
        const html = String(file.source);
        if (!CHARSET.test(html)) this.error(`${file.fileName} has no charset tag for the policy to follow.`);
        file.source = html.replace(CHARSET, (tag) => tag + POLICY_TAG);
      }
    },
  };
}

import { backSvg } from './back.ts';
import type { BackName, TableName } from './look-names.ts';
import type { TableDrawing } from './tables/layer.ts';

export const BACKS: Record<BackName, () => Promise<(height: number) => string>> = {
  selbu: async () => backSvg,
  setesdal: async () => (await import('./backs/setesdal.ts')).setesdal,
  reindeer: async () => (await import('./backs/reindeer.ts')).reindeer,
  rosemaling: async () => (await import('./backs/rosemaling.ts')).rosemaling,
  carving: async () => (await import('./backs/carving.ts')).carving,
  aurora: async () => (await import('./backs/aurora.ts')).aurora,
  fjord: async () => (await import('./backs/fjord.ts')).fjord,
};

/** The felt is in the style sheet. */
export const TABLES: Record<Exclude<TableName, 'felt'>, () => Promise<TableDrawing>> = {
  pine: async () => (await import('./tables/pine.ts')).pine,
  cloth: async () => (await import('./tables/cloth.ts')).cloth,
  wool: async () => (await import('./tables/wool.ts')).wool,
  rosemaling: async () => (await import('./tables/rosemaling.ts')).rosemaling,
  aurora: async () => (await import('./tables/aurora.ts')).aurora,
  fjord: async () => (await import('./tables/fjord.ts')).fjord,
};

import { computed } from '@preact/signals';
import { tableSize } from './view.ts';

/** For the styles of what is laid over the table, in place of container units, which Safari 15 lacks. */
export const sizeVariables = computed(() => {
  const { width = 0, height = 0 } = tableSize.value ?? {};
  return { '--table-width': `${width}px`, '--table-height': `${height}px` };
});

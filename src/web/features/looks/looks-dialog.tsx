import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import type { ByPlace } from '../../../session/photo.ts';
import { BACK_NAMES, type BackName, TABLE_NAMES, type TableName } from '../../art/look-names.ts';
import { words } from '../../core/words.ts';
import { changeSettings, settings } from '../../storage/settings.ts';
import { Dialog } from '../../ui/controls.tsx';
import { LookPicker } from './look-picker.tsx';
import './looks.css';
import { ownPhotos } from './own-photos.ts';
import { BackSample, CardSample, FaceSample, type PlacedPhoto, TableSample, useBack } from './samples.tsx';
import { looksWords } from './words.ts';

export function LooksDialog(): JSX.Element {
  const text = looksWords.value;
  const images = useSignal<ByPlace<HTMLImageElement>>({});
  useSignalEffect(() => {
    let isWanted = true;
    void ownPhotos().then((loaded) => isWanted && (images.value = loaded));
    return () => void (isWanted = false);
  });
  const backSlidTo = useSignal<number | undefined>(undefined);
  const tableSlidTo = useSignal<number | undefined>(undefined);

  const chosen = settings.value;
  const backPhoto = images.value.back && {
    image: images.value.back,
    focus: backSlidTo.value ?? chosen.backFocus,
  };
  const tablePhoto = images.value.table && {
    image: images.value.table,
    focus: tableSlidTo.value ?? chosen.tableFocus,
  };
  const back = chosen.cardBack === 'photo' ? (backPhoto ?? BACK_NAMES[0]) : chosen.cardBack;
  const table = chosen.table === 'photo' ? (tablePhoto ?? TABLE_NAMES[0]) : chosen.table;
  return (
    <Dialog title={words.value.menu.looks} isTall isSplit footer={<Preview back={back} table={table} />}>
      <LookPicker<BackName>
        place="back"
        names={BACK_NAMES}
        labels={text.backs}
        chosen={back}
        photo={backPhoto}
        slidTo={backSlidTo}
        Sample={BackSample}
        onChoose={(cardBack) => changeSettings({ cardBack })}
        onFocusPhoto={(backFocus) => changeSettings({ backFocus })}
      />
      <LookPicker<TableName>
        place="table"
        names={TABLE_NAMES}
        labels={text.tables}
        chosen={table}
        photo={tablePhoto}
        slidTo={tableSlidTo}
        Sample={TableSample}
        onChoose={(name) => changeSettings({ table: name })}
        onFocusPhoto={(tableFocus) => changeSettings({ tableFocus })}
      />
    </Dialog>
  );
}

function Preview({
  back,
  table,
}: {
  back: BackName | PlacedPhoto;
  table: TableName | PlacedPhoto;
}): JSX.Element {
  const text = looksWords.value;
  const address = useBack(back);
  const label = text.preview(
    typeof back === 'string' ? text.backs[back] : text.photo,
    typeof table === 'string' ? text.tables[table] : text.photo,
  );
  return (
    <div class="looks-preview" role="img" aria-label={label}>
      <TableSample look={table}>
        <span class="sample-fan">
          <CardSample address={address} />
          <CardSample address={address} />
          <CardSample address={address} />
        </span>
        <span class="sample-column">
          <CardSample address={address} />
          <CardSample address={address} />
          <FaceSample card="QH" />
        </span>
      </TableSample>
    </div>
  );
}

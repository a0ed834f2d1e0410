import { Box, useInput } from 'ink';
import SelectInput, { type IndicatorProps, type ItemProps } from 'ink-select-input';
import { useState } from 'react';
import { type Content, clip, GAP, type Line, layOut } from '../text/lines';
import type { Size } from './environment';
import { listKeys, useKeyHandler, useKeys } from './keys';
import { Lines } from './Lines';
import { Pager } from './Pager';

const FEWEST_ROWS = 3;

export interface Choice {
  /** Stays the same while the choice is on offer, so that an update does not move the cursor. */
  id: string;
  label: string;
  /** Shown under the list while the cursor is on it. */
  about?: Content;
}

export interface MenuProps extends Size {
  intro: Content;
  /** The names of the labels' columns. */
  header?: string;
  choices: Choice[];
  /** A text field has the letters and digits. */
  typing?: boolean;
  initial?: string;
  onSelect(id: string): void;
}

const Indicator = ({ isSelected }: IndicatorProps) => (
  <Box width={2} flexShrink={0}>
    <Lines lines={[[{ text: isSelected ? '❯' : ' ', tone: 'accent' }]]} />
  </Box>
);

const Item = ({ isSelected, label }: ItemProps) => (
  <Lines lines={[[{ text: label, tone: isSelected ? 'accent' : undefined }]]} />
);

export function Menu({ intro, header, choices, initial, typing, onSelect, width, height }: MenuProps) {
  const [highlighted, highlight] = useState(initial);
  const index = Math.max(
    0,
    choices.findIndex(({ id }) => id === highlighted),
  );
  const current = choices[index];
  const columns: Line[] = header ? [[{ text: clip(`  ${header}`, width), tone: 'quiet' }]] : [];
  const head = [
    ...layOut([intro, GAP], width).slice(0, Math.max(0, height - FEWEST_ROWS - columns.length)),
    ...columns,
  ];
  const room = height - head.length;
  const limit = Math.min(choices.length, current?.about ? Math.max(FEWEST_ROWS, Math.ceil(room / 2)) : room - 1);
  const [jumps, setJumps] = useState(0);
  const jumpTo = (to: number) => () => {
    highlight(choices.at(to % choices.length)?.id);
    setJumps(jumps + 1);
  };
  // The list reads the keyboard itself, except while a text field needs its letters and digits.
  useKeyHandler((key) => {
    if (typing || choices.length === 0) return false;
    if (key === 'up' || key === 'down') return choices.length > 1;
    return key === 'enter' || (/^[1-9]$/.test(key) && Number(key) <= limit);
  });
  // It also moves on j and k, which mean something else in the wizard, so that is taken back.
  useInput((input) => (input === 'j' || input === 'k' ? jumpTo(index)() : undefined), { isActive: !typing });
  useKeys([
    { key: 'home', run: jumpTo(0) },
    { key: 'end', run: jumpTo(-1) },
    typing &&
      listKeys(
        choices,
        index,
        (to) => jumpTo(to)(),
        ({ id }) => onSelect(id),
      ),
  ]);
  const position = choices.length > limit ? `  ${index + 1} of ${choices.length}` : ' ';
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Lines lines={head} />
      <SelectInput
        // A list whose entries change starts afresh, on the entry that the cursor was on.
        key={`${jumps} ${limit} ${choices.map(({ id }) => id).join()}`}
        items={choices.map(({ id, label }) => ({ value: id, label: clip(label, width - 2) }))}
        isFocused={!typing && choices.length > 0}
        initialIndex={index}
        limit={limit}
        indicatorComponent={Indicator}
        itemComponent={Item}
        onHighlight={({ value }) => highlight(value)}
        onSelect={({ value }) => onSelect(value)}
      />
      <Lines lines={[[{ text: position, tone: 'quiet' }]]} />
      {room > limit + 2 && (
        <Pager
          key={current?.id}
          content={current?.about}
          width={width}
          height={room - limit - 1}
          typing={typing}
          pagesOnly
          withoutEnds
        />
      )}
    </Box>
  );
}

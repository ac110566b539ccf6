/** Printing gives one sheet to play, and one of answers. Neither is shown on a screen. */
import "./sheets.css";
import type { VNode } from "preact";
import { faceOf, findPath, tilesOf } from "../../../cheatle/tiles.ts";
import { cellsOf, gridFromPrinted } from "../../../core/grid.ts";
import type { MadeBoard, MadeSet } from "../../../play/made.ts";
import { useFullApp } from "../../platform/app.ts";
import { centreOf, turned } from "../board/geometry.ts";

export function Sheets({ set: { title, message, boards } }: { set: MadeSet }): VNode {
  const { text, dictionary } = useFullApp();
  const words = boards.flatMap(({ board, top, spellings }) =>
    top.map((word, place) => ({ board, word, spelling: spellings?.[place] ?? word })),
  );
  const name = title || text.maker.untitled;
  return (
    <div class="sheets" aria-hidden="true">
      <section class="to-play" style={playLayout(boards)}>
        <header>
          <h1 dir="auto">{name}</h1>
          <p class="name-line">{text.maker.sheetName}</p>
          <p>{text.maker.sheetRules}</p>
        </header>
        {boards.map(({ board, top, clues }) => (
          <article>
            <PrintedBoard board={board} />
            <ol>
              {top.map((word, place) => (
                <li>
                  {/* With no clue, and no hints on paper, a word gives its first letter. */}
                  <span class="boxes" {...dictionary.wordProps}>
                    {Array.from(word, (letter, at) => (
                      <i>{at === 0 && !clues[place] ? dictionary.capitals(letter) : ""}</i>
                    ))}
                  </span>
                  <span dir="auto">{clues[place]}</span>
                </li>
              ))}
            </ol>
          </article>
        ))}
      </section>
      <section
        class="answers"
        style={{ "--columns": Math.max(2, Math.ceil(Math.sqrt(words.length * 0.95))) }}
      >
        <header>
          <h1 dir="auto">{text.maker.answers(name)}</h1>
          <p dir="auto">{message}</p>
        </header>
        {words.map(({ board, word, spelling }) => (
          <figure>
            <PrintedBoard board={board} word={word} />
            <figcaption translate={false}>{dictionary.named(word, spelling)}</figcaption>
          </figure>
        ))}
      </section>
    </div>
  );
}

/** A4 and Letter both leave this many millimetres under the heading. */
const SHEET = { width: 180, height: 220 };
const GAP = 4;
const LARGEST_BOX = 10;
/** A clue's size is a share of a letter's box, and a character's width is a share of the type's size. */
const CLUE_SIZES = [0.65, 0.58, 0.52, 0.45];
const CHARACTER_WIDTH = 0.55;

/** Tries the ways to arrange the boards and their words, and takes the one that prints both largest on one page. */
function playLayout(boards: readonly MadeBoard[]): Record<string, string | number> {
  const mostWords = Math.max(...boards.map(({ top }) => top.length));
  const longest = Math.max(...boards.flatMap(({ top }) => top.map(({ length }) => length)));
  const longestClue = Math.max(...boards.flatMap(({ clues }) => clues.map(({ length }) => length)));
  // A letter's box is 1em, and under 11 of them a clue of full length takes two lines of half that.
  const [lineHeight, lineWidth] = longestClue > 0 ? [2.3, Math.max(longest, 11)] : [1.3, longest];
  const layouts = [1, 2, 3].flatMap((columns) =>
    [1, 2].flatMap((lists) =>
      [true, false].map((isBeside) => {
        const width = SHEET.width / columns - GAP;
        const height = SHEET.height / Math.ceil(boards.length / columns) - GAP;
        const side = isBeside ? Math.min(height, width * 0.45) : Math.min(width, height * 0.55);
        const [across, down] = isBeside ? [width - side - GAP, height] : [width, height - side - GAP];
        const row = { width: across / lists - GAP, height: down / Math.ceil(mostWords / lists) };
        const size = Math.min(LARGEST_BOX, row.height / lineHeight, row.width / lineWidth);
        return { columns, lists, isBeside, side, size, row };
      }),
    ),
  );
  const { columns, lists, isBeside, side, size, row } = layouts.reduce((best, layout) =>
    layout.side * layout.size ** 2 > best.side * best.size ** 2 ? layout : best,
  );
  // Height that a row has left over goes to a larger clue, and then under it. These are in ems.
  const spareWith = (clue: number): number =>
    row.height / size -
    1.1 -
    1.1 * clue * Math.ceil((longestClue * clue * CHARACTER_WIDTH * size) / row.width);
  const clue = CLUE_SIZES.find((each) => spareWith(each) >= 0.25) ?? Math.min(...CLUE_SIZES);
  return {
    "--clue": `${clue}em`,
    "--between": `${Math.max(0.15, Math.min(spareWith(clue), 0.8))}em`,
    "--columns": columns,
    "--lists": lists,
    "--across": isBeside ? `${side}mm minmax(0, 1fr)` : "minmax(0, 1fr)",
    "--side": `${side}mm`,
    "--size": `${size}mm`,
  };
}

function PrintedBoard({ board, word = "" }: { board: string; word?: string }): VNode {
  const { language } = useFullApp().dictionary;
  const grid = gridFromPrinted(board);
  const path = findPath(grid, tilesOf(word, language)) ?? [];
  const centre = (cell: number): [x: number, y: number] => {
    const { x, y } = centreOf(turned(grid), cell);
    return [x, y];
  };
  return (
    <svg viewBox={`0 0 ${grid.columns} ${grid.rows}`} aria-hidden="true">
      {word === "" &&
        cellsOf(grid)
          .map(centre)
          .map(([x, y]) => <rect x={x - 0.45} y={y - 0.45} width={0.9} height={0.9} rx={0.15} />)}
      <polyline points={path.map(centre).join(" ")} />
      {cellsOf(grid).map((cell) => {
        const [x, y] = centre(cell);
        const face = faceOf(language, grid.letters.charAt(cell));
        return (
          <g class={cell === path[0] ? "first" : path.includes(cell) ? "on-path" : ""}>
            {path.includes(cell) && <circle cx={x} cy={y} r={0.36} />}
            <text x={x} y={y} font-size={face.length > 1 ? 0.36 : 0.5}>
              {face}
            </text>
          </g>
        );
      })}
    </svg>
  );
}

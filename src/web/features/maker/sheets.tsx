/** Printing gives sheets to play, and then sheets of answers. Neither is shown on a screen. */
import "./sheets.css";
import type { VNode } from "preact";
import { faceOf, findPath, tilesOf } from "../../../cheatle/tiles.ts";
import { cellsOf, gridFromPrinted } from "../../../core/grid.ts";
import { articleIn, type MadeBoard, type MadeSet } from "../../../play/made.ts";
import { useFullApp } from "../../platform/app.ts";
import { Logo } from "../../ui/logo.tsx";
import { centreOf, turned } from "../board/geometry.ts";

export function Sheets({ set: { title, message, bank, boards } }: { set: MadeSet }): VNode {
  const { text, dictionary } = useFullApp();
  const words = boards.flatMap(({ board, top, spellings }) =>
    top.map((word, place) => ({ board, word, spelling: spellings?.[place] ?? word })),
  );
  const name = title || text.maker.untitled;
  return (
    <div class="sheets" aria-hidden="true">
      <section class="to-play">
        <header>
          <Masthead />
          <h1 dir="auto">{name}</h1>
          <p class="name-line">{text.maker.sheetName}</p>
          <p>{text.maker.sheetRules}</p>
        </header>
        {boards.map((board) => (
          <BoardToPlay made={board} hasBank={Boolean(bank)} />
        ))}
      </section>
      <section class="answers">
        <header>
          <Masthead />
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

/** Only a site with a host's own looks puts its name on paper. */
function Masthead(): VNode | undefined {
  const { names } = useFullApp().site.config;
  return (
    names && (
      <p class="masthead" translate={false}>
        <Logo /> <bdi>{names.site}</bdi> · <bdi>{names.cheatle}</bdi>
      </p>
    )
  );
}

function BoardToPlay({ made, hasBank }: { made: MadeBoard; hasBank: boolean }): VNode {
  const { text, dictionary } = useFullApp();
  const { board, top, clues, spellings = top } = made;
  const bank = top.toSorted().map((word) => dictionary.named(word, spellings[top.indexOf(word)]));
  return (
    <article>
      <PrintedBoard board={board} />
      {hasBank && (
        <p class="bank">
          {text.made.bank}
          {bank.map((word) => (
            <b translate={false}>{word}</b>
          ))}
        </p>
      )}
      <ol>
        {top.map((word, place) => (
          <li>
            {/* Paper has no hints, so a word with no clue and no bank gives its first letter. */}
            <span class="boxes" {...dictionary.wordProps}>
              <span>{articleIn(dictionary.language, spellings[place] ?? word, word)}</span>
              {Array.from(word, (letter, at) => (
                <i>{at === 0 && !clues[place] && !hasBank ? dictionary.capitals(letter) : ""}</i>
              ))}
            </span>
            <span class="clue" dir="auto">
              {clues[place]}
            </span>
          </li>
        ))}
      </ol>
    </article>
  );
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

import "./choice.css";
import type { VNode } from "preact";
import { useId } from "preact/hooks";

interface ChoiceProps<Value> {
  readonly label: string;
  readonly options: readonly Value[];
  readonly value: Value;
  nameOf?(option: Value): string;
  onChoose(option: NoInfer<Value>): void;
}

/** A choice is a row of radio buttons. */
export function Choice<Value>({
  label,
  options,
  value,
  nameOf = String,
  onChoose,
}: ChoiceProps<Value>): VNode {
  const group = useId();
  return (
    <div class="choice" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option}>
          <input type="radio" name={group} checked={option === value} onChange={() => onChoose(option)} />
          <span>{nameOf(option)}</span>
        </label>
      ))}
    </div>
  );
}

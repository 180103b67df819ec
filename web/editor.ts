// The dialog for piles and rules. The game in hand stays until the new one is solved.
import { search } from "./client";
import { byId } from "./dom";
import { sentence } from "./draw";
import { contest } from "./link";
import type { Engine, Setup, Table } from "./protocol";

export const editor = byId<HTMLDialogElement>("editor");
const form = byId<HTMLFormElement>("setup");
const fields = [...form.querySelectorAll<HTMLInputElement>("[name]")];
const [pilesField, ...ruleFields] = fields;

function report(solving: boolean): void {
  editor.setAttribute("aria-busy", `${solving}`);
  byId("wait").textContent = solving ? "Solving…" : "";
  byId("objection").textContent = "";
  for (const field of fields) {
    field.removeAttribute("aria-invalid");
    field.removeAttribute("aria-describedby");
  }
}

function object(field: HTMLInputElement, cause: string): void {
  report(false);
  const objection = byId("objection");
  field.closest("label")?.after(objection);
  objection.textContent = sentence(cause);
  field.setAttribute("aria-invalid", "true");
  field.setAttribute("aria-describedby", objection.id);
  field.focus();
  for (const part of [objection, field]) part.scrollIntoView({ block: "nearest" });
}

/** A field is to blame if it alone gives the same refusal. If none does, the piles are. */
function blame(engine: Engine, typed: Setup, cause: string): void {
  const withPiles = { ...contest, piles: typed.piles };
  const fine = "error" in engine.lay(withPiles) ? { ...contest, piles: "1" } : withPiles;
  const culprit = ruleFields.find(({ name }) => {
    const alone = engine.lay({ ...fine, [name]: typed[name as keyof Setup] });
    return "error" in alone && alone.error === cause;
  });
  object(culprit ?? pilesField, cause);
}

export function openEditor(engine: Engine, current: Setup, start: (table: Table) => void): void {
  for (const field of fields) field.value = current[field.name as keyof Setup];
  let wanted: Table | undefined;
  form.onsubmit = (event) => {
    event.preventDefault();
    // Nothing can follow a field's last comma, so it means nothing.
    const values = fields.map(({ name, value }) => [
      name,
      value.replace(/(\S)\s*[,，、]\s*$/, "$1").trim(),
    ]);
    const typed: Setup = { ...current, ...Object.fromEntries(values), moves: "" };
    const table = engine.lay(typed);
    wanted = "error" in table ? undefined : table;
    if ("error" in table) return blame(engine, typed, table.error);
    report(true);
    byId("wait").scrollIntoView({ block: "nearest" });
    search(table.setup, (answer) => {
      if (!editor.open || wanted !== table) return;
      if ("error" in answer) return object(pilesField, answer.error);
      editor.close();
      start(table);
    });
  };
  form.oninput = () => {
    if (wanted) report(false);
    wanted = undefined;
  };
  byId("cancel").onclick = () => editor.close();
  report(false);
  editor.showModal();
}

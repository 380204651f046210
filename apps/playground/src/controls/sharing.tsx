import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';

export interface Excerpt {
  readonly title: string;
  readonly text: string;
}

function Copyable({ title, text }: Excerpt): VNode {
  const [status, setStatus] = useState('');
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setStatus('Copied.');
    } catch {
      setStatus('This browser does not allow that here; select the text and copy it.');
    }
  }
  return (
    <div class="copyable">
      <label>
        <span>{title}</span>
        <textarea readOnly value={text} rows={Math.min(Math.max(text.split('\n').length, 5), 16)} spellcheck={false} />
      </label>
      <button type="button" onClick={copy}>
        Copy
      </button>{' '}
      <span role="status">{status}</span>
    </div>
  );
}

/** A button that opens a dialog of texts to copy. */
export function ShareButton({
  label,
  disabled,
  excerpts,
}: {
  label: string;
  disabled: boolean;
  excerpts(): Excerpt[];
}): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [shown, setShown] = useState<Excerpt[]>([]);
  function open(): void {
    setShown(excerpts());
    dialog.current!.showModal();
  }
  return (
    <>
      <button type="button" disabled={disabled} onClick={open}>
        {label}
      </button>
      <dialog ref={dialog} aria-label={label} onClose={() => setShown([])}>
        <form method="dialog">
          <h2>{label}</h2>
          <button type="submit">Close</button>
        </form>
        {shown.map((excerpt) => (
          <Copyable key={excerpt.title} {...excerpt} />
        ))}
      </dialog>
    </>
  );
}

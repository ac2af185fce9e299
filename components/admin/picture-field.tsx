"use client";

import { type ReactNode, useState } from "react";
import { Choice, TextField } from "@/components/ui/field";
import { Thumbnail } from "@/components/ui/thumbnail";

interface PictureFieldProps {
  name: string;
  /** The address of the one that is stored. */
  current: string | undefined;
  texts: Record<"label" | "hint" | "remove", string>;
}

/** Is sent with the rest of its form, so that one Save keeps both. */
export function PictureField({ name, current, texts }: PictureFieldProps): ReactNode {
  const [chosen, setChosen] = useState<string>();
  return (
    <div className="grid grid-cols-[auto_minmax(0,1fr)] items-start gap-4">
      {/* Light in both themes, as shoppers see it. */}
      <Thumbnail src={chosen ?? current ?? null} className="size-20 border bg-white! text-neutral-500!" />
      <div className="grid grid-cols-1 gap-2 text-sm">
        <TextField
          type="file"
          name={name}
          label={texts.label}
          hint={texts.hint}
          accept="image/png,image/jpeg,image/webp"
          className="[&_input]:file:mr-3 [&_input]:file:rounded-lg [&_input]:file:bg-sunken [&_input]:file:px-2 [&_input]:file:py-1 [&_input]:file:font-medium"
          onChange={({ currentTarget: { files } }) => setChosen(files?.[0] && URL.createObjectURL(files[0]))}
        />
        {current && !chosen && <Choice name="remove" value={name} label={texts.remove} />}
      </div>
    </div>
  );
}

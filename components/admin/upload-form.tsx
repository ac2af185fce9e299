"use client";

import { type ReactNode, type SubmitEvent, useState } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Icon } from "./icon";
import { ProgressBar } from "./progress-bar";
import { type Answer, useSubmission } from "./submission";

interface UploadFormProps {
  action: string;
  accept?: string;
  texts: Record<"choose" | "hint" | "submit" | "sending", string>;
}

/** Sends the file itself as the request's body, so that the server can stream it to disk. */
export function UploadForm({ action, accept, texts }: UploadFormProps): ReactNode {
  const { isBusy, problem, submit } = useSubmission();
  const [fileName, setFileName] = useState<string>();
  const [sentShare, setSentShare] = useState(0);

  async function send(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const file = new FormData(event.currentTarget).get("file");
    if (!(file instanceof File) || isBusy) return;
    setSentShare(0);
    await submit(() => upload(`${action}?${new URLSearchParams({ name: file.name })}`, file, setSentShare));
  }

  return (
    <form onSubmit={send} className="grid min-w-0 grid-cols-1 gap-4">
      <label className="relative grid justify-items-center gap-1 rounded-box border border-dashed border-line-strong px-4 py-5 text-center outline-offset-2 outline-accent hover:bg-sunken has-focus-visible:outline-2">
        <Icon name={fileName ? "check" : "upload"} className="size-6 text-accent" />
        <span className="font-medium wrap-anywhere">{fileName ?? texts.choose}</span>
        <span className="text-sm text-muted">{texts.hint}</span>
        <input
          type="file"
          name="file"
          required
          accept={accept}
          onChange={({ currentTarget }) => setFileName(currentTarget.files?.[0]?.name)}
          className="absolute inset-0 size-full cursor-pointer opacity-0"
        />
      </label>
      {isBusy && <ProgressBar label={texts.sending} share={sentShare} />}
      {problem && <Notice tone="bad">{problem}</Notice>}
      <Button look={fileName ? "primary" : "soft"} disabled={isBusy} className="justify-self-start">
        {texts.submit}
      </Button>
    </form>
  );
}

/** `fetch` cannot tell how much has been sent. */
function upload(url: string, file: File, onProgress: (share: number) => void): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("POST", url);
    request.responseType = "json";
    request.setRequestHeader("accept", "application/json");
    request.setRequestHeader("content-type", "application/octet-stream");
    request.upload.onprogress = ({ loaded, total }) => onProgress(total > 0 ? loaded / total : 0);
    request.onload = () => resolve((request.response as Answer | null) ?? {});
    request.onerror = reject;
    request.send(file);
  });
}

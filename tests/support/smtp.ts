import type { AddressInfo } from "node:net";
import { type ParsedMail, simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";

export type Received = ParsedMail & { envelopeTo: string[] };

interface Behaviour {
  /** An SMTP code with which to turn this address away. */
  refuse?(address: string): number | undefined;
  /** Words with which to refuse every mail, with a 550, at that step. */
  refuseAll?: { at: "RCPT" | "DATA"; words: string };
  /** Runs once the server has a mail, and before it says so. */
  beforeAnswer?(mail: Received): Promise<void> | void;
}

/** A real SMTP server on loopback. The caller closes it. */
export async function startSmtp() {
  const mails: Received[] = [];
  const behaviour: Behaviour = {};
  const refusalOfAll = () => Object.assign(new Error(behaviour.refuseAll?.words), { responseCode: 550 });
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 100,
    onRcptTo({ address }, _session, answer) {
      if (behaviour.refuseAll?.at === "RCPT") return answer(refusalOfAll());
      const responseCode = behaviour.refuse?.(address);
      answer(responseCode ? Object.assign(new Error("Not here"), { responseCode }) : undefined);
    },
    onData(stream, session, answer) {
      const envelopeTo = session.envelope.rcptTo.map(({ address }) => address);
      simpleParser(stream)
        .then((parsed) => {
          if (behaviour.refuseAll?.at === "DATA") throw refusalOfAll();
          mails.push({ ...parsed, envelopeTo });
          return behaviour.beforeAnswer?.(mails.at(-1)!);
        })
        .then(() => answer(), answer);
    },
  });
  // A sender that is killed resets its connections.
  server.on("error", () => undefined);
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.server.address() as AddressInfo;
  return {
    variables: { SMTP_URL: `smtp://127.0.0.1:${port}`, MAIL_FROM: "owner@shop.test" },
    mails,
    behaviour,
    to: (address: string) => mails.filter(({ envelopeTo }) => envelopeTo.includes(address)),
    close: () => new Promise<void>((resolve) => server.close(resolve)),
  };
}

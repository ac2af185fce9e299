import type { Translation } from "@/lib/i18n/translator";
import type { en } from "./en";

export const de: Translation<typeof en> = {
  testMark: "TEST",
  viewOrder: "Bestellung ansehen",
  placed: "Ihre Bestellung ist eingegangen",
  notYou: "Falls Sie nichts bestellt haben, ignorieren Sie diese E-Mail. Die Bestellung verfällt von selbst.",
  paid: "Vielen Dank für Ihre Bestellung",
  fulfilled: "Ihr Geschenk ist unterwegs",
  cancelled: "Ihre Bestellung wurde storniert",
  expired: "Ihre Bestellung ist abgelaufen",
  refunded: "Ihre Erstattung",
  addressesIn: "Der Shop weiß, wohin Ihr Geschenk geht",
  giftSubject: "Ein Geschenk für Sie",
  giftReady: "Ihr digitales Geschenk ist bereit",
  yourGift: "Ihr Geschenk",
  code: "Code oder Link",
  enterAddress: "Adresse eingeben",
  deliverTo: "Lieferung an",
  buyer: "Bestellt von",
  openConsole: "Konsole öffnen",
  merchantPlaced: "Neue Bestellung, Zahlung ausstehend",
  merchantPlacedNote:
    "Ihre Zahlungshinweise wurden verschickt. Markieren Sie die Bestellung als bezahlt, sobald das Geld da ist. Die Ware ist bis {time} reserviert.",
  merchantMustWrite:
    "Schreiben Sie der Kundschaft wegen der Zahlung und markieren Sie die Bestellung als bezahlt, sobald das Geld da ist. Die Ware ist bis {time} reserviert.",
  merchantPaid: "Bestellung bezahlt",
  merchantPaidNote:
    "Versenden Sie die Geschenke und schließen Sie die Bestellung mit Sendungsnummer oder Geschenkcode ab.",
  merchantAwaitAddress: "Die beschenkte Person gibt die Adresse ein. Sie erhalten dann eine E-Mail.",
  merchantAddress: "Adresse eingegeben",
  merchantEnded: "Bestellung unbezahlt beendet",
  merchantEndedNote:
    "Die Ware ist wieder im Verkauf. Geht das Geld noch ein, können Sie die Bestellung als bezahlt markieren.",
  merchantRefundDue: "Erstattung nötig",
  merchantRefundDueNote:
    "Sie haben Geld für eine Bestellung erhalten, die nicht geliefert wird. Bitte erstatten Sie es.",
  merchantRefundFailedNote:
    "Eine Erstattung bei Stripe ist fehlgeschlagen, das Geld kam nicht an. Bitte erstatten Sie es auf anderem Weg.",
  merchantWrongAmount: "Eine Zahlung passt nicht zur Bestellung",
  merchantWrongAmountNote:
    "Stripe meldet einen anderen Betrag, eine andere Währung oder einen anderen Modus. Prüfen Sie das bei Stripe und markieren Sie die Bestellung als bezahlt oder erstatten Sie sie.",
  merchantMailFailed: "Eine E-Mail konnte nicht zugestellt werden",
  merchantMailFailedNote:
    "Eine E-Mail zu dieser Bestellung kam nicht an. In der Konsole sehen Sie den Grund und können sie erneut senden.",
};

import type { Translation } from "@/lib/i18n/translator";
import type { en } from "./en";

export const de: Translation<typeof en> = {
  language: "Deutsch",
  privacy: "Datenschutz",
  terms: "Nutzungsbedingungen",
  support: "Hilfe",
  contact: "Kontakt zum Shop",
  noContact: "Der Shop hat noch keine Adresse angegeben.",

  privacyIntro:
    "Für die hier beschriebenen Daten ist der Shop verantwortlich, der {name} betreibt. Sie brauchen kein Konto, und nichts wird verkauft oder für Werbung genutzt.",
  dataHeading: "Was wir nutzen und wozu",
  dataSearch:
    "Um Geschenke zu finden, nutzen wir, was Sie oder Ihr Chat-Assistent über die Person senden: Interessen, Alter, Beziehung, Anlass, Budget und was zu vermeiden ist. Die Anfrage selbst wird nicht gespeichert, und der Assistent sendet uns nicht den Rest Ihres Gesprächs.",
  dataCounts:
    "Um das Sortiment zu verbessern, speichern wir Tagessummen der Suchen nach Interesse, Anlass und Preisspanne. Ein Interesse, zu dem der Shop nichts hatte, kann in bis zu drei Ihrer Wörter gespeichert werden. Die Summen verraten nicht, wer gefragt hat.",
  dataShortlist:
    "Eine Merkliste enthält die gespeicherten Geschenke, für wen sie gedacht sind, und Ihre Sprache. Wer den Link hat, kann sie lesen.",
  dataOrder:
    "Um eine Bestellung auszuführen, speichern wir die Geschenke, Ihren Namen und Ihre E-Mail-Adresse, etwaige Firmenangaben, Name und Post- oder E-Mail-Adresse des Empfängers, Ihre Nachricht und das Lieferdatum. Kartendaten sehen wir nie.",
  dataHandOff:
    "Um eine Bestellung vorzubereiten, speichern wir die Geschenke und, falls angegeben, Nachricht, Lieferdatum und E-Mail-Adresse des Empfängers. Adresse und Zahlung geben Sie auf der Website des Shops ein; dort gilt dessen Datenschutzerklärung.",
  dataTechnical:
    "Gegen Missbrauch zählen wir Anfragen nach Netzwerkadresse und nach der anonymen Kennung, die ein Chat-Dienst sendet. Die Zähler sind binnen einer Stunde gelöscht. Unser Protokoll enthält weder diese Angaben noch Ihre Eingaben.",
  dataBrowser:
    "Wir setzen bei Kunden keine Cookies. Im Web behält Ihr Browser das Gespräch, bis Sie den Tab schließen, und den Schlüssel zu Ihrer Merkliste, bis Sie die Website-Daten löschen.",
  recipientsHeading: "Wer sie erhält",
  recipientsAlways:
    "Der Shop, sein Hosting-Anbieter und wer Ihre Bestellung zustellt. Ihr Chat-Dienst sieht unsere Antworten nach seinen eigenen Regeln. Die Server der Produktbilder sehen beim Laden Ihre Netzwerkadresse.",
  recipientsMail: "Der E-Mail-Anbieter des Shops übermittelt die Nachrichten zu einer Bestellung.",
  recipientsStripe:
    "Stripe wickelt die Zahlung ab und erhält Ihre E-Mail-Adresse sowie Artikel und Summe der Bestellung.",
  recipientsModel:
    "Was Sie in den Chat auf der Startseite dieser Website eingeben, geht mit den gefundenen Geschenken an den Anbieter des antwortenden Sprachmodells. Wir speichern es nicht.",
  retentionHeading: "Wie lange wir sie speichern",
  retentionShopping:
    "Tagessummen bleiben {counts, plural, one {# Tag} other {# Tage}} gespeichert. Eine Merkliste wird {session, plural, one {# Tag} other {# Tage}} nach der letzten Nutzung gelöscht.",
  retentionOrders:
    "Eine nie bestätigte Bestellung wird {unused, plural, one {# Tag} other {# Tage}} nach ihrem Ablauf gelöscht. Persönliche Angaben einer hier nicht bezahlten Bestellung werden {unpaid, plural, one {# Tag} other {# Tage}} nach ihrem Ende gelöscht. Nachweise gesendeter E-Mails bleiben {mail, plural, one {# Tag} other {# Tage}}, ein zu korrigierendes Formular etwa {draft} Minuten.",
  retentionRecords:
    "Bezahlte Bestellungen bleiben in den Unterlagen des Shops, bis er sie löscht. Seine Sicherungskopien können Daten länger enthalten.",
  controlsHeading: "Ihre Möglichkeiten",
  controls:
    "Sie können jederzeit Geschenke von der Merkliste nehmen und die App in Ihrem Chat-Dienst trennen. Um als Käufer oder Empfänger die Angaben einer Bestellung einzusehen, zu berichtigen oder löschen zu lassen, schreiben Sie dem Shop. Es bleibt nur, was die Buchhaltung braucht: Artikel, Beträge, Land und Daten.",

  termsIntro:
    "{name} schlägt kostenlos Geschenke aus dem Katalog eines Shops vor. Dieser Shop ist der Verkäufer von allem, was Sie bestellen.",
  suggestionsHeading: "Vorschläge",
  suggestions:
    "Vorschläge entstehen automatisch aus den Produktangaben des Shops und können falsch sein. Kommt es auf eine Allergie oder das Alter eines Kindes an, prüfen Sie vor dem Schenken das Etikett.",
  pricesHeading: "Preise",
  prices:
    "Preise gelten in {currency}, ohne Versand.{tax, select, true { Steuern sind enthalten.} false { Steuern sind nicht enthalten.} other {}} Beträge in anderen Währungen und Liefertermine sind Schätzungen. Maßgeblich ist die Summe an der Kasse.",
  ordersHeading: "Bestellung und Zahlung",
  ordersInChat: "Nichts, was Sie im Chat sagen, löst eine Zahlung aus oder reserviert ein Geschenk.",
  ordersCheckout:
    "{checkout, select, test {Bestellungen sind hier Tests: Nichts wird berechnet oder geliefert.} shop {Sie bestellen und zahlen auf der Website des Shops, zu dessen Verkaufsbedingungen.} invoice {Sie bestätigen auf der Bestellseite und zahlen per Rechnung. Eine nicht rechtzeitig bezahlte Bestellung verfällt.} other {Sie bestätigen auf der Bestellseite und zahlen über Stripe. Eine nicht rechtzeitig bezahlte Bestellung verfällt.}}",
  returnsHeading: "Rückgabe",
  noReturnsPolicy: "Fragen Sie den Shop nach Rückgabe oder Umtausch eines Geschenks.",
  legalRights: "Ihre gesetzlichen Rechte als Verbraucher bleiben unberührt.",
  useHeading: "Faire Nutzung",
  use: "Sie müssen mindestens 13 Jahre alt und nach geltendem Recht alt genug für das Bestellte sein. Geben Sie Daten anderer nur an, um ihnen ein Geschenk zu senden. Behalten Sie den Bestelllink für sich: Wer ihn hat, kann die Bestellung öffnen. Übermäßige oder automatisierte Nutzung kann begrenzt werden.",

  supportIntro: "Antworten auf häufige Fragen. Für alles andere schreiben Sie dem Shop.",
  startHeading: "Wie fange ich an?",
  start:
    "Tippen Sie in ChatGPT @ und wählen Sie {name}. Sagen Sie, für wen das Geschenk ist, was die Person mag und wie hoch Ihr Budget ist, etwa „{example}“.",
  nothingFitsHeading: "Warum so wenige Ideen?",
  nothingFits:
    "Gezeigt wird nur, was vorrätig ist und alle Ihre Wünsche erfüllt. Nennen Sie ein weiteres Interesse, erhöhen Sie das Budget oder schließen Sie weniger aus.",
  noCardsHeading: "Die Karten erscheinen nicht",
  noCards:
    "Fragen Sie in einem neuen Chat noch einmal, oder bitten Sie um die Ideen als Text: Jede Antwort ist auch ohne Karten vollständig.",
  whereHeading: "Wo ist meine Bestellung?",
  where:
    "{checkout, select, test {Bestellungen sind hier Tests, es wird also nichts geliefert.} shop {Sie haben auf der Website des Shops bestellt: Sehen Sie in dessen Bestätigung nach oder schreiben Sie dem Shop.} other {Öffnen Sie Ihren Bestelllink oder fragen Sie im selben Chat. Zum Ändern oder Stornieren schreiben Sie dem Shop mit der Bestellnummer.}}",
};

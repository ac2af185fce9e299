import type { Translation } from "@/lib/i18n/translator";
import type { en } from "./en";

export const de: Translation<typeof en> = {
  welcome: "Willkommen bei Ihrem Geschenkefinder",
  demoLead: "Noch zeigt er Demoprodukte. In vier Schritten wird daraus Ihr Shop.",
  openPreview: "Kundenansicht öffnen",
  checklist: "Einrichtung Ihres Shops",
  done: "Erledigt",
  setUp: "Einrichten",
  change: "Ändern",
  catalogStep: "Produkte hinzufügen",
  catalogText: "Sie sehen vorab, was sich ändern würde.",
  catalogDone: "Letzter Import: {time}",
  detailsStep: "Shop beschreiben",
  detailsText: "Name, Symbol und die E-Mail-Adresse für Ihre Kundschaft.",
  checkoutStep: "Bezahlung wählen",
  checkoutText: "Derzeit: {mode}",
  connectStep: "Für die Kundschaft freigeben",
  connectText: "In ChatGPT, auf Ihrer Website oder beides.",
  connector: "Connector-URL",
  connectorHint:
    "Schalten Sie in den ChatGPT-Einstellungen den Entwicklermodus ein und fügen Sie eine App mit dieser Adresse hinzu, ohne Authentifizierung.",
  snippet: "Code für Ihre Website",
  snippetHint:
    "Fügen Sie ihn auf {site} dort ein, wo der Finder erscheinen soll. Auf anderen Websites funktioniert er nicht.",
  snippetNeedsUrl: "Er funktioniert nur auf Ihrer Website. Geben Sie deren Adresse zuerst in Schritt 2 an.",
  notPublic:
    "ChatGPT und Ihre Kundschaft brauchen eine öffentliche https://-Adresse, die dieser Server noch nicht hat. Lassen Sie dafür PUBLIC_URL setzen.",
  copy: "Kopieren",
  copied: "Kopiert",
  toFulfil: "Zu versenden",
  awaitingPayment: "Warten auf Zahlung",
  requestsThisWeek: "Anfragen in 7 Tagen",
  unmetThisWeek: "Interessen ohne Angebot in 7 Tagen",
  flaggedOrders:
    "{count, plural, one {# Bestellung braucht} other {# Bestellungen brauchen}} eine Erstattung oder eine Zahlungsprüfung.",
  failedMail: "{count, plural, one {# E-Mail konnte} other {# E-Mails konnten}} nicht gesendet werden.",
  failedRefresh: "Die letzte Katalogaktualisierung ist fehlgeschlagen. Preise und Bestände können veraltet sein.",
};

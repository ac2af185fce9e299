import type { Translation } from "@/lib/i18n/translator";
import type { en } from "./en";

export const de: Translation<typeof en> = {
  no_title: "Dieses Produkt hat keinen Namen und wird zurückgehalten. Geben Sie ihm einen.",
  no_price: "„{title}“ hat keinen Preis und wird zurückgehalten. Geben Sie einen an.",
  zero_price: "„{title}“ kostet null und wird zurückgehalten. Geben Sie einen Preis an.",
  unreadable_price: "„{title}“ wird zurückgehalten: „{value}“ ist kein Preis. Geben Sie einen einzelnen Betrag an.",
  ambiguous_price:
    "„{title}“ wird zurückgehalten: „{value}“ ist mehrdeutig. Wählen Sie in den Leseoptionen die Schreibweise der Preise.",
  other_currency:
    "„{title}“ wird zurückgehalten: „{value}“ ist nicht in {currency}. Geben Sie den Preis in {currency} an.",
  split_price:
    "„{title}“ wird zurückgehalten: Der Preis „{value}“ steht in zwei Zellen. Setzen Sie ihn in Anführungszeichen.",
  no_parent:
    "„{title}“ wird zurückgehalten: Das Hauptprodukt „{value}“ fehlt in der Datei. Exportieren Sie alle Produkttypen.",
  sold_elsewhere:
    "„{title}“ wird zurückgehalten: Es wird auf einer anderen Website verkauft. Machen Sie es zu einem einfachen Produkt.",
  product_group: "„{title}“ ist eine Gruppe ohne eigenen Preis. Ihre Produkte werden einzeln angeboten.",
  not_purchasable:
    "„{title}“ wird zurückgehalten: Laut Ihrem Shop ist es nicht käuflich. Prüfen Sie dort Preis und Status.",
  unpriced_variations: "„{title}“ hat Varianten ohne Preis und wird als ein Artikel angeboten.",
  shared_id:
    "„{title}“ teilt die ID „{value}“ mit einem anderen Produkt, beide zählen als eines. Vergeben Sie sonst eigene IDs.",
  unreadable_value: "„{value}“ wird für {field} nicht verstanden und ignoriert. Beispiel: {example}.",
  bad_link:
    "Bei „{title}“ ist „{value}“ keine Webadresse für Bild oder Link. Schreiben Sie sie vollständig, ab https://.",
  extra_cells:
    "Diese Zeile hat mehr Zellen als die Kopfzeile. Setzen Sie Zellen mit Trennzeichen in Anführungszeichen.",
  cut_off_row: "Die Datei endet mitten in dieser Zeile, sie entfällt. Exportieren Sie die Datei erneut.",
  assumed_currency:
    "Die Datei nennt keine Währung, die Preise gelten als {currency}. Andernfalls ändern Sie das in den Leseoptionen.",
  bad_option: "„{value}“ ist keine gültige Angabe. Ändern Sie sie in den Leseoptionen.",
  file_unreadable: "Die hochgeladene Datei liegt nicht mehr auf dem Server. Laden Sie sie erneut hoch.",
  file_empty: "Die Datei enthält keine Produkte. Exportieren Sie sie erneut und prüfen Sie die Größe.",
  file_damaged:
    "Die {syntax}-Datei ist{row, plural, =0 {} other { bei Zeile #}} abgeschnitten oder beschädigt. Exportieren Sie sie erneut.",
  foreign_file:
    "{kind, select, pdf {Das ist ein PDF-Dokument.} picture {Das ist ein Bild.} web_page {Das ist eine Webseite.} orders {Das ist ein Export von Bestellungen.} customers {Das ist ein Export von Kunden.} inventory {Dieser Bestandsexport enthält keine Preise.} old_workbook {Diese Arbeitsmappe ist zu alt oder geschützt.} other_workbook {Diese Art Arbeitsmappe ist nicht lesbar.} other {Das ist kein Produktkatalog.}} Exportieren Sie Ihre Produkte als CSV oder XLSX und laden Sie diese Datei hoch.",
  archive_unclear:
    "Das Archiv enthält keinen eindeutigen Katalog ({files}). Entpacken Sie es und laden Sie die Produktdatei hoch.",
  over_limit:
    "{limit, select, fileMegabytes {Die Datei ist größer als {most, number} MB.} products {Die Datei enthält mehr als {most, number} Produkte.} other {Ein Teil der Datei ist zu groß ({limit}: {most, number}).}} Prüfen Sie, ob es die richtige ist, und lassen Sie Unnötiges weg.",
  columns_needed: "In welchen Spalten stehen Produktname und Preis? Wählen Sie sie unten.",
  unknown_column: "Die Datei hat keine Spalte „{column}“. Wählen Sie die Spalten neu.",
  currency_needed: "In welcher Währung sind Ihre Preise? Aus der Datei geht das nicht hervor.",
  currency_conflict:
    "Gewählt ist {given}, die Preise sind aber in {found}. Wählen Sie die Währung der Datei, denn Preise werden nie umgerechnet.",
  nothing_live:
    "Kein Produkt kann in den Verkauf: Alle sind ausgeblendet oder zurückgehalten. Veröffentlichen Sie welche mit Preis und exportieren Sie erneut.",
  replace_needed:
    "Damit gingen {lost, number} Ihrer {live, number} Produkte aus dem Verkauf, die Datei ist womöglich unvollständig. Prüfen Sie die Änderungen, bevor Sie bestätigen.",
  import_running: "Ein anderer Import läuft. Warten Sie, bis er fertig ist.",
  interrupted: "Der Import wurde unterbrochen und hat nichts geändert. Starten Sie ihn erneut.",
  address_private:
    "{host} ist eine private Adresse, die von hier nicht gelesen werden darf. Geben Sie die öffentliche Adresse an oder laden Sie eine Datei hoch.",
  address_unreachable: "{url} ist nicht erreichbar. Prüfen Sie die Adresse und versuchen Sie es später erneut.",
  address_status: "{url} antwortete mit Fehler {status}. Versuchen Sie es später oder laden Sie eine Datei hoch.",
  shop_locked: "{url} ist passwortgeschützt. Heben Sie den Schutz auf oder laden Sie eine Datei hoch.",
  shop_not_found:
    "Unter {url} wurde weder ein Shopify- oder WooCommerce-Shop noch ein Feed gefunden. Geben Sie eine Feed-Adresse an oder laden Sie eine Datei hoch.",
  fault: "Der Import ist unerwartet fehlgeschlagen und hat nichts geändert. Die Ursache steht im Serverprotokoll.",
};

import type { Translation } from "@/lib/i18n/translator";
import type { en } from "./en";

export const fr: Translation<typeof en> = {
  no_title: "Ce produit n’a pas de nom : il est mis en attente. Donnez-lui-en un.",
  no_price: "« {title} » n’a pas de prix : il est mis en attente. Donnez-lui-en un.",
  zero_price: "« {title} » a un prix nul : il est mis en attente. Donnez-lui un prix.",
  unreadable_price: "« {title} » est en attente : « {value} » n’est pas un prix. Écrivez un seul montant.",
  ambiguous_price:
    "« {title} » est en attente : « {value} » se lit de deux façons. Précisez l’écriture des prix dans les options de lecture.",
  other_currency: "« {title} » est en attente : « {value} » n’est pas en {currency}. Indiquez son prix en {currency}.",
  split_price:
    "« {title} » est en attente : son prix déborde sur deux cellules, « {value} ». Mettez-le entre guillemets.",
  no_parent:
    "« {title} » est en attente : son produit parent, « {value} », manque dans le fichier. Exportez tous les types de produits.",
  sold_elsewhere:
    "« {title} » est en attente : il est vendu sur un autre site. Faites-en un produit simple pour le proposer.",
  product_group: "« {title} » est un groupe sans prix propre. Ses produits sont proposés un par un.",
  not_purchasable:
    "« {title} » est en attente : votre boutique indique qu’il ne peut pas être acheté. Vérifiez-y son prix et son état.",
  unpriced_variations: "« {title} » a des variantes sans prix : il est proposé comme un seul article.",
  shared_id:
    "« {title} » partage l’identifiant « {value} » avec un autre produit : ils n’en font qu’un. S’ils diffèrent, donnez un identifiant à chacun.",
  unreadable_value: "« {value} » n’est pas compris pour {field} et est ignoré. Écrivez par exemple : {example}.",
  bad_link:
    "« {title} » a une image ou un lien, « {value} », qui n’est pas une adresse web. Écrivez-la en entier, avec https://.",
  extra_cells:
    "Cette ligne a plus de cellules que l’en-tête. Mettez entre guillemets celles qui contiennent le séparateur.",
  cut_off_row: "Le fichier s’arrête au milieu de cette ligne, qui est ignorée. Exportez-le à nouveau.",
  assumed_currency:
    "Le fichier n’indique pas de devise : ses prix sont lus en {currency}. Sinon, changez-la dans les options de lecture.",
  bad_option: "« {value} » n’est pas un choix valable. Changez-le dans les options de lecture.",
  file_unreadable: "Le fichier envoyé n’est plus sur le serveur. Envoyez-le à nouveau.",
  file_empty: "Le fichier ne contient aucun produit. Exportez-le à nouveau et vérifiez sa taille.",
  file_damaged:
    "Le fichier {syntax} est tronqué ou abîmé{row, plural, =0 {} other { vers la ligne #}}. Exportez-le à nouveau.",
  foreign_file:
    "{kind, select, pdf {C’est un document PDF.} picture {C’est une image.} web_page {C’est une page web.} orders {C’est un export de commandes.} customers {C’est un export de clients.} inventory {Cet export de stock n’a pas de prix.} old_workbook {Ce classeur est trop ancien ou protégé.} other_workbook {Ce type de classeur est illisible.} other {Ce n’est pas un catalogue de produits.}} Exportez vos produits en CSV ou XLSX et envoyez ce fichier.",
  archive_unclear:
    "L’archive ne contient pas un catalogue unique ({files}). Décompressez-la et envoyez le fichier des produits.",
  over_limit:
    "{limit, select, fileMegabytes {Le fichier dépasse {most, number} Mo.} products {Le fichier dépasse {most, number} produits.} other {Une partie du fichier est trop volumineuse ({limit} : {most, number}).}} Vérifiez que c’est le bon et retirez le superflu.",
  columns_needed: "Quelles colonnes contiennent le nom et le prix du produit ? Choisissez-les ci-dessous.",
  unknown_column: "Le fichier n’a pas de colonne « {column} ». Choisissez à nouveau les colonnes.",
  currency_needed: "Dans quelle devise sont vos prix ? Le fichier ne le précise pas.",
  currency_conflict:
    "Vous avez choisi {given}, mais les prix sont en {found}. Choisissez la devise du fichier : les prix ne sont jamais convertis.",
  nothing_live:
    "Aucun produit ne peut être mis en vente : tous sont masqués ou en attente. Publiez-en, avec un prix, et exportez à nouveau.",
  replace_needed:
    "Cela retirerait de la vente {lost, number} de vos {live, number} produits : le fichier est peut-être incomplet. Vérifiez ce qui changerait avant de confirmer.",
  import_running: "Un autre import est en cours. Attendez sa fin et réessayez.",
  interrupted: "L’import a été interrompu sans rien changer. Relancez-le.",
  address_private:
    "{host} est une adresse privée, interdite d’ici. Indiquez l’adresse publique de votre boutique ou envoyez un fichier.",
  address_unreachable: "{url} est injoignable. Vérifiez l’adresse et réessayez plus tard.",
  address_status: "{url} a répondu par l’erreur {status}. Réessayez plus tard ou envoyez un fichier.",
  shop_locked: "{url} est protégé par un mot de passe. Retirez-le ou envoyez un fichier.",
  shop_not_found:
    "Aucune boutique Shopify ou WooCommerce ni aucun flux n’a été trouvé sur {url}. Indiquez l’adresse d’un flux ou envoyez un fichier.",
  fault: "L’import a échoué sans rien changer. La cause figure dans le journal du serveur.",
};

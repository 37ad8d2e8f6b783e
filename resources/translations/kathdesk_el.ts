<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="el"><context><name>kathdesk</name><message><source>en</source><translation>el</translation></message>
<message><source>not confirmed yet</source><translation>ανεπιβεβαίωτη</translation></message>
<message><source>waiting for a second person</source><translation>περιμένει δεύτερο άτομο</translation></message>
<message><source>disputed</source><translation>με διαφωνία</translation></message>
<message><source>changed since the ruling</source><translation>άλλαξε μετά την απόφαση</translation></message>
<message><source>flagged</source><translation>με σήμανση</translation></message>
<message><source>excluded</source><translation>εξαιρεμένη</translation></message>
<message><source>adjudicated</source><translation>κριμένη</translation></message>
<message><source>File</source><translation>Αρχείο</translation></message>
<message><source>Edit</source><translation>Επεξεργασία</translation></message>
<message><source>Word</source><translation>Λέξη</translation></message>
<message><source>Sentence</source><translation>Πρόταση</translation></message>
<message><source>Parser</source><translation>Αναλυτής</translation></message>
<message><source>Team</source><translation>Ομάδα</translation></message>
<message><source>View</source><translation>Προβολή</translation></message>
<message><source>Help</source><translation>Βοήθεια</translation></message>
<message><source>Alternatives</source><translation>Εναλλακτικές</translation></message>
<message><source>analysis of {word}</source><translation>ανάλυση του «{word}»</translation></message>
<message><source>head of {word}</source><translation>κεφαλή του «{word}»</translation></message>
<message><source>This word is the root. Give it a head first, and then a relation.</source><translation>Η λέξη αυτή είναι η ρίζα. Δώστε της πρώτα κεφαλή και έπειτα σχέση.</translation></message>
<message><source>tag of {word}</source><translation>μέρος του λόγου του «{word}»</translation></message>
<message><source>relation of {word}</source><translation>σχέση του «{word}»</translation></message>
<message><source>acceptance of {word}</source><translation>αποδοχή του «{word}»</translation></message>
<message><source>Annotate</source><translation>Επισημείωση</translation></message>
<message><source>Undo</source><translation>Αναίρεση</translation></message>
<message><source>Redo</source><translation>Επανάληψη</translation></message>
<message><source>Close the panel</source><translation>Κλείσιμο του πλαισίου</translation></message>
<message><source>A participle or clause that describes a noun.</source><translation>Μετοχή ή πρόταση που προσδιορίζει ουσιαστικό.</translation></message>
<message><source>A relative clause, on the noun that it describes.</source><translation>Αναφορική πρόταση, στο ουσιαστικό που προσδιορίζει.</translation></message>
<message><source>A clause or participle of time, cause, purpose or condition.</source><translation>Πρόταση ή μετοχή χρόνου, αιτίας, σκοπού ή υπόθεσης.</translation></message>
<message><source>An adverb or a negation.</source><translation>Επίρρημα ή άρνηση.</translation></message>
<message><source>An adjective on its noun.</source><translation>Επίθετο, στο ουσιαστικό του.</translation></message>
<message><source>A second name for the noun before it.</source><translation>Παράθεση ή επεξήγηση στο ουσιαστικό που προηγείται.</translation></message>
<message><source>A helper that gives a verb its tense or mood.</source><translation>Βοηθητική λέξη που δίνει στο ρήμα χρόνο ή έγκλιση.</translation></message>
<message><source>A preposition, on its noun.</source><translation>Πρόθεση, στο ουσιαστικό της.</translation></message>
<message><source>A coordinating word, on the conjunct that follows it.</source><translation>Παρατακτικός σύνδεσμος, στον όρο που ακολουθεί.</translation></message>
<message><source>An object clause with a subject of its own.</source><translation>Πρόταση σε θέση αντικειμένου, με δικό της υποκείμενο.</translation></message>
<message><source>Part of a compound that is written as two words.</source><translation>Μέρος συνθέτου που γράφεται με δύο λέξεις.</translation></message>
<message><source>A later member of a coordination, on the first.</source><translation>Επόμενος όρος παρατακτικής σύνδεσης, στον πρώτο.</translation></message>
<message><source>The copula, on its predicate.</source><translation>Το συνδετικό ρήμα, στο κατηγορούμενο.</translation></message>
<message><source>A clause that serves as subject.</source><translation>Πρόταση σε θέση υποκειμένου.</translation></message>
<message><source>A clause that is the subject of a passive.</source><translation>Πρόταση σε θέση υποκειμένου παθητικού ρήματος.</translation></message>
<message><source>A dependent that no other relation fits. A last resort.</source><translation>Εξάρτηση που δεν ταιριάζει σε άλλη σχέση. Έσχατη λύση.</translation></message>
<message><source>An article, demonstrative or quantifier, on its noun.</source><translation>Άρθρο, δεικτικό ή ποσοδείκτης, στο ουσιαστικό του.</translation></message>
<message><source>A particle that links or colours the sentence.</source><translation>Μόριο που συνδέει ή χρωματίζει την πρόταση.</translation></message>
<message><source>A phrase set apart and taken up again in the clause.</source><translation>Μετατοπισμένη φράση που επανέρχεται στην πρόταση.</translation></message>
<message><source>A pronoun that only doubles another word.</source><translation>Αντωνυμία που απλώς αναδιπλασιάζει άλλη λέξη.</translation></message>
<message><source>A later word of a frozen grammatical phrase, on the first.</source><translation>Επόμενη λέξη παγιωμένης έκφρασης, στην πρώτη.</translation></message>
<message><source>A later word of a name or date, on the first.</source><translation>Επόμενη λέξη ονόματος ή ημερομηνίας, στην πρώτη.</translation></message>
<message><source>The rest of a word that was wrongly broken in two.</source><translation>Το υπόλοιπο λέξης που κόπηκε κατά λάθος στα δύο.</translation></message>
<message><source>A second object, usually the recipient.</source><translation>Έμμεσο αντικείμενο, συνήθως ο αποδέκτης.</translation></message>
<message><source>A later item of a list that has no syntax.</source><translation>Επόμενο στοιχείο καταλόγου χωρίς σύνταξη.</translation></message>
<message><source>The word that opens a subordinate clause, on its verb.</source><translation>Η λέξη που εισάγει δευτερεύουσα πρόταση, στο ρήμα της.</translation></message>
<message><source>A noun or prepositional phrase that depends on a noun.</source><translation>Ονοματικός ή εμπρόθετος προσδιορισμός ουσιαστικού.</translation></message>
<message><source>The subject.</source><translation>Το υποκείμενο.</translation></message>
<message><source>The subject of a passive verb.</source><translation>Το υποκείμενο παθητικού ρήματος.</translation></message>
<message><source>A number that counts its noun.</source><translation>Αριθμητικό που μετρά το ουσιαστικό του.</translation></message>
<message><source>The object.</source><translation>Το αντικείμενο.</translation></message>
<message><source>A prepositional or case-marked phrase on a verb, adjective or adverb.</source><translation>Επιρρηματικός προσδιορισμός με πρόθεση ή πλάγια πτώση.</translation></message>
<message><source>The agent of a passive.</source><translation>Το ποιητικό αίτιο.</translation></message>
<message><source>What is left when a verb is omitted, on the other remnant.</source><translation>Υπόλειμμα έλλειψης ρήματος, στο άλλο υπόλειμμα.</translation></message>
<message><source>A clause set beside another with no link.</source><translation>Πρόταση δίπλα σε άλλη, χωρίς σύνδεσμο.</translation></message>
<message><source>Punctuation, on the head of what it sets off.</source><translation>Σημείο στίξης, στην κεφαλή του τμήματος που χωρίζει.</translation></message>
<message><source>Words that the speaker goes on to correct.</source><translation>Λέξεις που ο ομιλητής διορθώνει στη συνέχεια.</translation></message>
<message><source>The head of the whole sentence.</source><translation>Η κεφαλή όλης της πρότασης.</translation></message>
<message><source>The person addressed.</source><translation>Κλητική προσφώνηση.</translation></message>
<message><source>A complement that takes its subject from the verb above.</source><translation>Συμπλήρωμα με υποκείμενο από το ρήμα εξάρτησης.</translation></message>
<message><source>to be annotated without the parser</source><translation>για επισημείωση χωρίς τον αναλυτή</translation></message>
<message><source>waiting for the parser</source><translation>αναμονή του αναλυτή</translation></message>
<message><source>labels from the parser</source><translation>ετικέτες του αναλυτή</translation></message>
<message><source>labels as imported</source><translation>ετικέτες της εισαγωγής</translation></message>
<message><source>Reason</source><translation>Αιτιολογία</translation></message>
<message><source>Why exclude it? Then Enter</source><translation>Γιατί εξαιρείται; Έπειτα Enter</translation></message>
<message><source>A reason, if you like. Then Enter</source><translation>Αιτιολογία, αν θέλετε. Έπειτα Enter</translation></message>
<message><source>An exclusion needs a reason.</source><translation>Η εξαίρεση χρειάζεται αιτιολογία.</translation></message>
<message><source>{name} is confirmed, but cannot be released until this is mended: {fault}</source><translation>Η {name} επιβεβαιώθηκε, αλλά για να εκδοθεί πρέπει να διορθωθεί το εξής: {fault}</translation></message>
<message><source>Flag</source><translation>Σήμανση</translation></message>
<message><source>Confirm</source><translation>Επιβεβαίωση</translation></message>
<message><source>Confirm and go on</source><translation>Επιβεβαίωση και συνέχεια</translation></message>
<message><source>Flag for discussion, or unflag</source><translation>Σήμανση για συζήτηση ή άρση της</translation></message>
<message><source>Exclude, or include again</source><translation>Εξαίρεση ή επανένταξη</translation></message>
<message><source>Next sentence</source><translation>Επόμενη πρόταση</translation></message>
<message><source>Previous sentence</source><translation>Προηγούμενη πρόταση</translation></message>
<message><source>Filter the list by words</source><translation>Φιλτράρισμα της λίστας με λέξεις</translation></message>
<message><source>Filter the list by status</source><translation>Φιλτράρισμα της λίστας κατά κατάσταση</translation></message>
<message><source>Change the order of the list</source><translation>Αλλαγή της σειράς της λίστας</translation></message>
<message><source>This sentence has no tree yet. Wait a moment for the parser.</source><translation>Η πρόταση δεν έχει ακόμη δέντρο. Περιμένετε λίγο τον αναλυτή.</translation></message>
<message><source>Not confirmed. {word}: {fault}</source><translation>Δεν επιβεβαιώθηκε. {word}: {fault}</translation></message>
<message><source>Every sentence in this list is done. The File menu exports them.</source><translation>Όλες οι προτάσεις της λίστας ολοκληρώθηκαν. Εξάγονται από το μενού Αρχείο.</translation></message>
<message><source>marking {name} as {status}</source><translation>χαρακτηρισμός της {name} ως «{status}»</translation></message>
<message><source>confirm</source><translation>επιβεβαίωση</translation></message>
<message><source>All</source><translation>Όλες</translation></message>
<message><source>To do</source><translation>Εκκρεμείς</translation></message>
<message><source>Assigned to me</source><translation>Δικές μου</translation></message>
<message><source>In progress</source><translation>Σε εξέλιξη</translation></message>
<message><source>Confirmed</source><translation>Έτοιμες</translation></message>
<message><source>Flagged</source><translation>Με σήμανση</translation></message>
<message><source>Excluded</source><translation>Εξαιρεμένες</translation></message>
<message><source>In order</source><translation>Σε σειρά</translation></message>
<message><source>Doubtful first</source><translation>Αμφίβολες ↑</translation></message>
<message><source>Flagged first</source><translation>Σήμανση ↑</translation></message>
<message><source>Invalid first</source><translation>Άκυρες ↑</translation></message>
<message><source>Sentences</source><translation>Προτάσεις</translation></message>
<message><source>Progress</source><translation>Πρόοδος</translation></message>
<message><source>Show</source><translation>Εμφάνιση</translation></message>
<message><source>Order</source><translation>Σειρά</translation></message>
<message><source>Filter by words or id</source><translation>Φίλτρο: λέξεις ή κωδικός</translation></message>
<message><source>Show all</source><translation>Εμφάνιση όλων</translation></message>
<message><source>{done} of {total} done</source><translation>Έγιναν {done} από {total}</translation></message>
<message><source>No sentences here. Try another filter.</source><translation>Καμία πρόταση εδώ. Δοκιμάστε άλλο φίλτρο.</translation></message>
<message><source>untouched</source><translation>ανέγγιχτη</translation></message>
<message><source>in progress</source><translation>σε εξέλιξη</translation></message>
<message><source>confirmed</source><translation>επιβεβαιωμένη</translation></message>
<message><source>Open a CoNLL-U or text file from the File menu, drop one here, or paste some text.</source><translation>Ανοίξτε αρχείο CoNLL-U ή κειμένου από το μενού Αρχείο, σύρετέ το εδώ ή επικολλήστε κείμενο.</translation></message>
<message><source>Press the head's letter, or ← → and Enter  ·  0 root  ·  Esc cancel</source><translation>Πατήστε το γράμμα της κεφαλής, ή ← → και Enter  ·  0 ρίζα  ·  Esc άκυρο</translation></message>
<message><source>Dependency tree</source><translation>Δέντρο εξαρτήσεων</translation></message>
<message><source>Press the word's letter, or ← → and Enter  ·  Esc cancel</source><translation>Πατήστε το γράμμα της λέξης, ή ← → και Enter  ·  Esc άκυρο</translation></message>
<message><source>Now click this word's head  ·  0 root  ·  Esc or an empty spot: leave it</source><translation>Κάντε τώρα κλικ στην κεφαλή της  ·  0 ρίζα  ·  Esc ή κλικ στο κενό: άκυρο</translation></message>
<message><source>Take an alternative by its number</source><translation>Επιλογή εναλλακτικής με τον αριθμό της</translation></message>
<message><source>Next word</source><translation>Επόμενη λέξη</translation></message>
<message><source>Previous word</source><translation>Προηγούμενη λέξη</translation></message>
<message><source>First word</source><translation>Πρώτη λέξη</translation></message>
<message><source>Last word</source><translation>Τελευταία λέξη</translation></message>
<message><source>Go to a word by its letter</source><translation>Μετάβαση σε λέξη με το γράμμα της</translation></message>
<message><source>Choose the head</source><translation>Επιλογή κεφαλής</translation></message>
<message><source>Choose the relation</source><translation>Επιλογή σχέσης</translation></message>
<message><source>Choose the tag</source><translation>Επιλογή μέρους του λόγου</translation></message>
<message><source>Make it the root</source><translation>Ορισμός ως ρίζας</translation></message>
<message><source>Larger text</source><translation>Μεγαλύτερο κείμενο</translation></message>
<message><source>Smaller text</source><translation>Μικρότερο κείμενο</translation></message>
<message><source>Normal text size</source><translation>Κανονικό μέγεθος κειμένου</translation></message>
<message><source>Fit the whole sentence, or go back</source><translation>Προσαρμογή σε όλη την πρόταση ή επαναφορά</translation></message>
<message><source>Next doubtful word</source><translation>Επόμενη αμφίβολη λέξη</translation></message>
<message><source>Previous doubtful word</source><translation>Προηγούμενη αμφίβολη λέξη</translation></message>
<message><source>This word is right: go on</source><translation>Η λέξη είναι σωστή: συνέχεια</translation></message>
<message><source>No doubtful words are left here. Press Enter to confirm the sentence.</source><translation>Δεν μένουν αμφίβολες λέξεις. Πατήστε Enter για να επιβεβαιώσετε την πρόταση.</translation></message>
<message><source>head</source><translation>κεφαλή</translation></message>
<message><source>relation</source><translation>σχέση</translation></message>
<message><source>tag</source><translation>μέρος λόγου</translation></message>
<message><source>next doubt</source><translation>αμφίβολη</translation></message>
<message><source>Take the suggestion marked A (and so for each letter)</source><translation>Αποδοχή της υπόδειξης A (ή άλλου γράμματος)</translation></message>
<message><source>1–{last} alternatives</source><translation>1–{last} εναλλακτικές</translation></message>
<message><source>Shift+letter suggestion</source><translation>Shift+γράμμα υπόδειξη</translation></message>
<message><source>Type a few letters, then Enter  ·  ← → other matches  ·  Esc cancel</source><translation>Γράψτε λίγα γράμματα και Enter  ·  ← → άλλες επιλογές  ·  Esc άκυρο</translation></message>
<message><source>decided</source><translation>οριστική</translation></message>
<message><source>Press Tab for the first doubtful word.

To change a head, click the word and then its head, or drag from the word to its head.</source><translation>Πατήστε Tab για την πρώτη αμφίβολη λέξη.

Για να αλλάξετε κεφαλή, κάντε κλικ στη λέξη και μετά στην κεφαλή της, ή σύρετε από τη λέξη προς την κεφαλή.</translation></message>
<message><source>The parser gives no help with this sentence.</source><translation>Ο αναλυτής δεν βοηθά σε αυτή την πρόταση.</translation></message>
<message><source>The parser sees no other analysis.</source><translation>Ο αναλυτής δεν βλέπει άλλη ανάλυση.</translation></message>
<message><source>Waiting for the parser…</source><translation>Αναμονή του αναλυτή…</translation></message>
<message><source>Tag</source><translation>Μ.τ.Λ.</translation></message>
<message><source>Relation</source><translation>Σχέση</translation></message>
<message><source>Select a word first.</source><translation>Επιλέξτε πρώτα μια λέξη.</translation></message>
<message><source>TAG  (T)</source><translation>ΜΕΡΟΣ ΤΟΥ ΛΟΓΟΥ  (T)</translation></message>
<message><source>RELATION  (R)</source><translation>ΣΧΕΣΗ  (R)</translation></message>
<message><source>{share} likely</source><translation>πιθανότητα {share}</translation></message>
<message><source>Light theme</source><translation>Φωτεινό θέμα</translation></message>
<message><source>Dark theme</source><translation>Σκοτεινό θέμα</translation></message>
<message><source>The system's theme</source><translation>Το θέμα του συστήματος</translation></message>
<message><source>As the system has it</source><translation>Όπως στο σύστημα</translation></message>
<message><source>This applies from the next time that you start kathdesk.</source><translation>Θα ισχύσει από την επόμενη εκκίνηση του kathdesk.</translation></message>
<message><source>Size of the whole interface…</source><translation>Μέγεθος όλης της διεπαφής…</translation></message>
<message><source>New project</source><translation>Νέο έργο</translation></message>
<message><source>Something went wrong, but your saved work is safe. The details are in {log}</source><translation>Κάτι πήγε στραβά, αλλά η αποθηκευμένη εργασία σας είναι ασφαλής. Λεπτομέρειες στο {log}</translation></message>
<message><source>Listing the sentences</source><translation>Φόρτωση των προτάσεων</translation></message>
<message><source>There is nothing to undo.</source><translation>Δεν υπάρχει τίποτα για αναίρεση.</translation></message>
<message><source>There is nothing to redo.</source><translation>Δεν υπάρχει τίποτα για επανάληψη.</translation></message>
<message><source>The project is busy. Wait for the work in the status bar, or cancel it.</source><translation>Το έργο είναι απασχολημένο. Περιμένετε την εργασία της γραμμής κατάστασης ή ακυρώστε την.</translation></message>
<message><source>Undone: {step}</source><translation>Αναιρέθηκε: {step}</translation></message>
<message><source>Redone: {step}</source><translation>Επαναλήφθηκε: {step}</translation></message>
<message><source>Not saved: {cause}</source><translation>Δεν αποθηκεύτηκε: {cause}</translation></message>
<message><source>Split</source><translation>Χωρισμός</translation></message>
<message><source>Enter splits at the cursor, or at spaces</source><translation>Το Enter χωρίζει στον δρομέα ή στα κενά</translation></message>
<message><source>New word</source><translation>Νέα λέξη</translation></message>
<message><source>with spaces between them</source><translation>με κενά ανάμεσά τους</translation></message>
<message><source>multiword token</source><translation>πολυλεκτική μονάδα</translation></message>
<message><source>The word that is left out</source><translation>Η λέξη που παραλείπεται</translation></message>
<message><source>It may stay empty</source><translation>Μπορεί να μείνει κενό</translation></message>
<message><source>enhanced graph</source><translation>εμπλουτισμένος γράφος</translation></message>
<message><source>split of the sentence</source><translation>χωρισμός της πρότασης</translation></message>
<message><source>Split the word</source><translation>Χωρισμός της λέξης</translation></message>
<message><source>Merge the word with the next</source><translation>Ένωση με την επόμενη λέξη</translation></message>
<message><source>Insert a word after it</source><translation>Προσθήκη λέξης μετά</translation></message>
<message><source>Insert a word before it</source><translation>Προσθήκη λέξης πριν</translation></message>
<message><source>Delete the word or node</source><translation>Διαγραφή της λέξης ή του κόμβου</translation></message>
<message><source>Expand into a multiword token</source><translation>Ανάπτυξη σε πολυλεκτική μονάδα</translation></message>
<message><source>Make or undo a multiword token</source><translation>Δημιουργία ή διάλυση πολυλεκτικής μονάδας</translation></message>
<message><source>Add an empty node after it</source><translation>Προσθήκη κενού κόμβου μετά</translation></message>
<message><source>Begin a new sentence at this word</source><translation>Νέα πρόταση από αυτή τη λέξη</translation></message>
<message><source>Join with the next sentence</source><translation>Ένωση με την επόμενη πρόταση</translation></message>
<message><source>Join with the sentence before</source><translation>Ένωση με την προηγούμενη πρόταση</translation></message>
<message><source>Add or remove the enhanced graph</source><translation>Προσθήκη ή αφαίρεση εμπλουτισμένου γράφου</translation></message>
<message><source>merge of {word}</source><translation>ένωση του «{word}»</translation></message>
<message><source>The words inside “{word}”</source><translation>Οι λέξεις μέσα στο «{word}»</translation></message>
<message><source>empty node</source><translation>κενός κόμβος</translation></message>
<message><source>This is the first sentence of its document.</source><translation>Αυτή είναι η πρώτη πρόταση του εγγράφου της.</translation></message>
<message><source>join of two sentences</source><translation>ένωση δύο προτάσεων</translation></message>
<message><source>split of {word}</source><translation>χωρισμός του «{word}»</translation></message>
<message><source>insertion of {word}</source><translation>προσθήκη του «{word}»</translation></message>
<message><source>deletion of {word}</source><translation>διαγραφή του «{word}»</translation></message>
<message><source>Deleted “{word}”. Undo brings it back.</source><translation>Το «{word}» διαγράφηκε. Η Αναίρεση το επαναφέρει.</translation></message>
<message><source>fix</source><translation>διόρθωση</translation></message>
<message><source>Problems</source><translation>Προβλήματα</translation></message>
<message><source>Features</source><translation>Χαρακτηριστικά</translation></message>
<message><source>Katharevousa</source><translation>Καθαρεύουσα</translation></message>
<message><source>Precedents</source><translation>Προηγούμενα</translation></message>
<message><source>Notes</source><translation>Σημειώσεις</translation></message>
<message><source>History</source><translation>Ιστορικό</translation></message>
<message><source>Why flag “{word}”?</source><translation>Γιατί σημαίνετε το «{word}»;</translation></message>
<message><source>Note on “{word}”</source><translation>Σημείωση στο «{word}»</translation></message>
<message><source>Note on the sentence</source><translation>Σημείωση στην πρόταση</translation></message>
<message><source>Choose the features</source><translation>Επιλογή χαρακτηριστικών</translation></message>
<message><source>Choose the Katharevousa fields</source><translation>Επιλογή πεδίων καθαρεύουσας</translation></message>
<message><source>Add a remark for the release</source><translation>Προσθήκη παρατήρησης για την έκδοση</translation></message>
<message><source>Confirm its lemma and features</source><translation>Επιβεβαίωση λήμματος και χαρακτηριστικών</translation></message>
<message><source>Flag the word</source><translation>Σήμανση της λέξης</translation></message>
<message><source>Confirm all lemmas and features</source><translation>Επιβεβαίωση όλων των λημμάτων και χαρακτηριστικών</translation></message>
<message><source>Add a note</source><translation>Προσθήκη σημείωσης</translation></message>
<message><source>Add a note on the whole sentence</source><translation>Σημείωση για όλη την πρόταση</translation></message>
<message><source>Edit the file's comments</source><translation>Επεξεργασία των σχολίων του αρχείου</translation></message>
<message><source>List the sentences with notes</source><translation>Προτάσεις με σημειώσεις</translation></message>
<message><source>note</source><translation>σημείωση</translation></message>
<message><source>With notes</source><translation>Με σημειώσεις</translation></message>
<message><source>No sentence has a note yet. N adds one.</source><translation>Καμία πρόταση δεν έχει ακόμη σημείωση. Προσθέστε με το N.</translation></message>
<message><source>Mends</source><translation>Διορθώσεις</translation></message>
<message><source>Labels</source><translation>Ετικέτες</translation></message>
<message><source>Fix the problem</source><translation>Διόρθωση του προβλήματος</translation></message>
<message><source>Mend the mechanical faults…</source><translation>Διόρθωση μηχανικών σφαλμάτων…</translation></message>
<message><source>Edit the project's labels…</source><translation>Επεξεργασία των ετικετών του έργου…</translation></message>
<message><source>Form</source><translation>Τύπος</translation></message>
<message><source>Lemma</source><translation>Λήμμα</translation></message>
<message><source>Head</source><translation>Κεφαλή</translation></message>
<message><source>Enhanced arcs</source><translation>Εμπλουτισμένα τόξα</translation></message>
<message><source>The project has no such tag. Its labels are edited from the Edit menu.</source><translation>Το έργο δεν έχει τέτοιο μέρος του λόγου. Οι ετικέτες του αλλάζουν από το μενού Επεξεργασία.</translation></message>
<message><source>The project has no such relation. Its labels are edited from the Edit menu.</source><translation>Το έργο δεν έχει τέτοια σχέση. Οι ετικέτες του αλλάζουν από το μενού Επεξεργασία.</translation></message>
<message><source>a guess: Enter takes it</source><translation>εικασία: αποδοχή με Enter</translation></message>
<message><source>{field} of {word}</source><translation>{field} του «{word}»</translation></message>
<message><source>Only a word has a head and a relation. An empty node has enhanced arcs.</source><translation>Μόνο οι λέξεις έχουν κεφαλή και σχέση. Ο κενός κόμβος έχει εμπλουτισμένα τόξα.</translation></message>
<message><source>Correct the spelling</source><translation>Διόρθωση της γραφής</translation></message>
<message><source>Edit the lemma</source><translation>Επεξεργασία του λήμματος</translation></message>
<message><source>Type the features</source><translation>Πληκτρολόγηση χαρακτηριστικών</translation></message>
<message><source>Edit the enhanced arcs (DEPS)</source><translation>Επεξεργασία εμπλουτισμένων τόξων (DEPS)</translation></message>
<message><source>Edit MISC</source><translation>Επεξεργασία του MISC</translation></message>
<message><source>Edit XPOS</source><translation>Επεξεργασία του XPOS</translation></message>
<message><source>Type a relation with a subtype</source><translation>Πληκτρολόγηση σχέσης με υποτύπο</translation></message>
<message><source>{field} of “{word}”</source><translation>{field} του «{word}»</translation></message>
<message><source>A head is another word's number, or 0 for the root.</source><translation>Η κεφαλή είναι ο αριθμός άλλης λέξης, ή 0 για τη ρίζα.</translation></message>
<message><source>like {example}</source><translation>π.χ. {example}</translation></message>
<message><source>A figure's name must end in .svg, .png, .pdf or .tex.</source><translation>Το όνομα του σχήματος πρέπει να τελειώνει σε .svg, .png, .pdf ή .tex.</translation></message>
<message><source>Enhanced graph</source><translation>Εμπλουτισμένος γράφος</translation></message>
<message><source>accepted labels as they were</source><translation>αποδοχή των ετικετών ως είχαν</translation></message>
<message><source>Go back to this version</source><translation>Επαναφορά αυτής της εκδοχής</translation></message>
<message><source>parser</source><translation>αναλυτής</translation></message>
<message><source>source</source><translation>πηγή</translation></message>
<message><source>Every change to the sentence will be listed here.</source><translation>Εδώ θα εμφανίζεται κάθε αλλαγή της πρότασης.</translation></message>
<message><source>imported</source><translation>εισαγωγή</translation></message>
<message><source>parsed</source><translation>ανάλυση</translation></message>
<message><source>ruled</source><translation>απόφαση</translation></message>
<message><source>undid or redid</source><translation>αναίρεση ή επανάληψη</translation></message>
<message><source>mended mechanical faults</source><translation>διόρθωση μηχανικών σφαλμάτων</translation></message>
<message><source>split the sentence</source><translation>χωρισμός της πρότασης</translation></message>
<message><source>joined two sentences</source><translation>ένωση δύο προτάσεων</translation></message>
<message><source>Versions by others, shown once you confirm: {count}</source><translation>Εκδοχές άλλων, ορατές μόλις επιβεβαιώσετε: {count}</translation></message>
<message><source>return to an earlier version</source><translation>επαναφορά παλαιότερης εκδοχής</translation></message>
<message><source>labels that the parser moved: {count}</source><translation>ετικέτες που μετέβαλε ο αναλυτής: {count}</translation></message>
<message><source>One label a line. The pickers offer these, and any other label gets a warning. A relation may take any subtype. No sentence is changed: Search replaces one label with another.</source><translation>Μία ετικέτα ανά γραμμή. Αυτές προσφέρονται για επιλογή, ενώ κάθε άλλη προκαλεί προειδοποίηση. Οι σχέσεις δέχονται οποιονδήποτε υποτύπο. Καμία πρόταση δεν αλλάζει: οι ετικέτες αντικαθίστανται από την Αναζήτηση.</translation></message>
<message><source>Tags</source><translation>Μέρη του λόγου</translation></message>
<message><source>Relations</source><translation>Σχέσεις</translation></message>
<message><source>The project's labels</source><translation>Οι ετικέτες του έργου</translation></message>
<message><source>Read a scheme file</source><translation>Ανάγνωση αρχείου ετικετών</translation></message>
<message><source>Read a scheme file…</source><translation>Ανάγνωση αρχείου ετικετών…</translation></message>
<message><source>Save as a scheme file…</source><translation>Αποθήκευση σε αρχείο…</translation></message>
<message><source>The standard labels</source><translation>Οι τυπικές ετικέτες</translation></message>
<message><source>Discard the changes</source><translation>Απόρριψη αλλαγών</translation></message>
<message><source>Done</source><translation>Τέλος</translation></message>
<message><source>The labels were not saved: a project needs some tags and some relations.</source><translation>Οι ετικέτες δεν αποθηκεύτηκαν: το έργο χρειάζεται και μέρη του λόγου και σχέσεις.</translation></message>
<message><source>the project's labels</source><translation>οι ετικέτες του έργου</translation></message>
<message><source>Save the labels</source><translation>Αποθήκευση των ετικετών</translation></message>
<message><source>Saved {path}</source><translation>Αποθηκεύτηκε το {path}</translation></message>
<message><source>That key works in the tree. The View menu goes back to it.</source><translation>Το πλήκτρο αυτό λειτουργεί στο δέντρο. Επιστρέψτε από το μενού Προβολή.</translation></message>
<message><source>Table or tree</source><translation>Πίνακας ή δέντρο</translation></message>
<message><source>Enhanced graph or tree</source><translation>Εμπλουτισμένος γράφος ή δέντρο</translation></message>
<message><source>Edit the table's cell</source><translation>Επεξεργασία του κελιού</translation></message>
<message><source>Save the tree as a figure…</source><translation>Αποθήκευση του δέντρου ως σχήματος…</translation></message>
<message><source>Copy the sentence as CoNLL-U</source><translation>Αντιγραφή της πρότασης ως CoNLL-U</translation></message>
<message><source>Copy the tree as LaTeX</source><translation>Αντιγραφή του δέντρου ως LaTeX</translation></message>
<message><source>This sentence has no enhanced graph. The Sentence menu adds one, from the tree.</source><translation>Η πρόταση δεν έχει εμπλουτισμένο γράφο. Το μενού Πρόταση τον δημιουργεί από το δέντρο.</translation></message>
<message><source>Save the figure</source><translation>Αποθήκευση του σχήματος</translation></message>
<message><source>The sentence is on the clipboard.</source><translation>Η πρόταση αντιγράφηκε στο πρόχειρο.</translation></message>
<message><source>edit the cell</source><translation>αλλαγή κελιού</translation></message>
<message><source>There is no lemma or feature to confirm. L and M add them.</source><translation>Δεν υπάρχει λήμμα ή χαρακτηριστικό για επιβεβαίωση. Προσθέστε με τα L και M.</translation></message>
<message><source>lemmas and features</source><translation>λήμματα και χαρακτηριστικά</translation></message>
<message><source>The lemmas and features are confirmed.</source><translation>Τα λήμματα και τα χαρακτηριστικά επιβεβαιώθηκαν.</translation></message>
<message><source>These mends need no judgement and change no analysis. They are made in every layer, confirmed and adjudicated sentences stay so, and one undo takes them all back.</source><translation>Οι διορθώσεις αυτές δεν απαιτούν κρίση και δεν αλλάζουν καμία ανάλυση. Γίνονται σε όλα τα στρώματα, οι επιβεβαιωμένες και οι κριμένες προτάσεις παραμένουν έτσι, και μία αναίρεση τις ανακαλεί όλες.</translation></message>
<message><source>Mend them all</source><translation>Διόρθωση όλων</translation></message>
<message><source>Mend the mechanical faults</source><translation>Διόρθωση μηχανικών σφαλμάτων</translation></message>
<message><source>Unicode form (NFC)</source><translation>μορφή Unicode (NFC)</translation></message>
<message><source>order of features</source><translation>σειρά χαρακτηριστικών</translation></message>
<message><source>mechanical mends</source><translation>μηχανικές διορθώσεις</translation></message>
<message><source>Mending</source><translation>Διόρθωση</translation></message>
<message><source>Back</source><translation>Πίσω</translation></message>
<message><source>Looking…</source><translation>Έλεγχος…</translation></message>
<message><source>Looking for faults</source><translation>Αναζήτηση σφαλμάτων</translation></message>
<message><source>Fault</source><translation>Σφάλμα</translation></message>
<message><source>Change</source><translation>Αλλαγή</translation></message>
<message><source>Nothing needs mending.</source><translation>Τίποτα δεν χρειάζεται διόρθωση.</translation></message>
<message><source>Sentences to mend: {count}</source><translation>Προτάσεις για διόρθωση: {count}</translation></message>
<message><source>the first {count} are listed</source><translation>εμφανίζονται οι πρώτες {count}</translation></message>
<message><source>Sentences mended: {count}. Undo takes it back.</source><translation>Προτάσεις που διορθώθηκαν: {count}. Η Αναίρεση τις επαναφέρει.</translation></message>
<message><source>Comments</source><translation>Σχόλια</translation></message>
<message><source>One a line, like: source = page 14</source><translation>Ένα ανά γραμμή, π.χ. source = σελίδα 14</translation></message>
<message><source>Press N to leave a note on the selected word, or on the sentence. Notes are not exported.</source><translation>Πατήστε N για σημείωση στην επιλεγμένη λέξη ή στην πρόταση. Οι σημειώσεις δεν εξάγονται.</translation></message>
<message><source>comments</source><translation>σχόλια</translation></message>
<message><source>Remove</source><translation>Αφαίρεση</translation></message>
<message><source>Add a note (N)</source><translation>Νέα σημείωση (N)</translation></message>
<message><source>COMMENTS IN THE FILE  (C)</source><translation>ΣΧΟΛΙΑ ΣΤΟ ΑΡΧΕΙΟ  (C)</translation></message>
<message><source>Notes by others, shown once you confirm: {count}</source><translation>Σημειώσεις άλλων, ορατές μόλις επιβεβαιώσετε: {count}</translation></message>
<message><source>removal of a note</source><translation>αφαίρεση σημείωσης</translation></message>
<message><source>sentence</source><translation>πρόταση</translation></message>
<message><source>{count} ({checked} checked)</source><translation>{count} (ελεγμένα: {checked})</translation></message>
<message><source>The project has nothing like this yet.</source><translation>Το έργο δεν έχει ακόμη κάτι παρόμοιο.</translation></message>
<message><source>This word</source><translation>Αυτή η λέξη</translation></message>
<message><source>The checks find nothing wrong with this sentence.</source><translation>Οι έλεγχοι δεν βρίσκουν πρόβλημα στην πρόταση.</translation></message>
<message><source>Sentences with errors in the project: {count}</source><translation>Προτάσεις του έργου με σφάλματα: {count}</translation></message>
<message><source>Checking the project. Sentences with errors so far: {count}</source><translation>Το έργο ελέγχεται. Προτάσεις με σφάλματα ως τώρα: {count}</translation></message>
<message><source>⚠ Error</source><translation>⚠ Σφάλμα</translation></message>
<message><source>Warning</source><translation>Προειδοποίηση</translation></message>
<message><source>Fix</source><translation>Διόρθωση</translation></message>
<message><source>Fix (F4)</source><translation>Διόρθωση (F4)</translation></message>
<message><source>Show the enhanced graph, with ⟨{nodes}⟩</source><translation>Προβολή εμπλουτισμένου γράφου, με ⟨{nodes}⟩</translation></message>
<message><source>Show the enhanced graph</source><translation>Προβολή εμπλουτισμένου γράφου</translation></message>
<message><source>This is the enhanced graph. Go back to the tree</source><translation>Εμπλουτισμένος γράφος. Επιστροφή στο δέντρο</translation></message>
<message><source>Table of words</source><translation>Πίνακας λέξεων</translation></message>
<message><source>Type a value's first letters  ·  Space takes it  ·  Enter takes it and ends  ·  ← → move</source><translation>Γράψτε τα πρώτα γράμματα μιας τιμής  ·  Space επιλογή  ·  Enter επιλογή και τέλος  ·  ← → κίνηση</translation></message>
<message><source>Kind of archaism</source><translation>Είδος αρχαϊσμού</translation></message>
<message><source>Spelling</source><translation>Ορθογραφία</translation></message>
<message><source>Old morphology</source><translation>Αρχαία μορφολογία</translation></message>
<message><source>Legal register</source><translation>Νομικό ύφος</translation></message>
<message><source>Type them…</source><translation>Πληκτρολόγηση…</translation></message>
<message><source>Katharevousa fields</source><translation>Πεδία καθαρεύουσας</translation></message>
<message><source>Remark…</source><translation>Παρατήρηση…</translation></message>
<message><source>Remark for the release</source><translation>Παρατήρηση για την έκδοση</translation></message>
<message><source>Lemma, features and precedents</source><translation>Λήμμα, χαρακτηριστικά και προηγούμενα</translation></message>
<message><source>{dependent} under {head}</source><translation>{dependent} με κεφαλή {head}</translation></message>
<message><source>none yet</source><translation>κανένα ακόμη</translation></message>
<message><source>add a lemma (L)</source><translation>προσθήκη λήμματος (L)</translation></message>
<message><source>add features (M)</source><translation>χαρακτηριστικά (M)</translation></message>
<message><source>PRECEDENTS  ({key})</source><translation>ΠΡΟΗΓΟΥΜΕΝΑ  ({key})</translation></message>
<message><source>take the guess ({key})</source><translation>αποδοχή εικασίας ({key})</translation></message>
<message><source>added “{text}”</source><translation>προστέθηκε «{text}»</translation></message>
<message><source>removed “{text}”</source><translation>αφαιρέθηκε «{text}»</translation></message>
<message><source>Exporting</source><translation>Εξαγωγή</translation></message>
<message><source>The sample is invented and model-labelled: five questions to practise on.</source><translation>Το δείγμα είναι επινοημένο και επισημειωμένο από μοντέλο: πέντε ερωτήσεις για εξάσκηση.</translation></message>
<message><source>None was left out.</source><translation>Καμία δεν παραλείφθηκε.</translation></message>
<message><source>Export as CoNLL-U</source><translation>Εξαγωγή ως CoNLL-U</translation></message>
<message><source>Open a recent project…</source><translation>Άνοιγμα πρόσφατου έργου…</translation></message>
<message><source>Open the sample</source><translation>Άνοιγμα του δείγματος</translation></message>
<message><source>Show the project's folder</source><translation>Εμφάνιση του φακέλου του έργου</translation></message>
<message><source>Export checked sentences…</source><translation>Εξαγωγή ελεγμένων προτάσεων…</translation></message>
<message><source>Export one layer…</source><translation>Εξαγωγή ενός στρώματος…</translation></message>
<message><source>Quit</source><translation>Έξοδος</translation></message>
<message><source>Save</source><translation>Αποθήκευση</translation></message>
<message><source>Left out: {reasons}.</source><translation>Παραλείφθηκαν: {reasons}.</translation></message>
<message><source>Sentences exported to {path}: {count}.</source><translation>Προτάσεις που εξήχθησαν στο {path}: {count}.</translation></message>
<message><source>No sentence is ready, so nothing was written. Confirm some with Enter.</source><translation>Καμία πρόταση δεν είναι έτοιμη, οπότε δεν γράφτηκε τίποτα. Επιβεβαιώστε μερικές με το Enter.</translation></message>
<message><source>There is no need to save: every edit is in {path}</source><translation>Δεν χρειάζεται αποθήκευση: κάθε αλλαγή βρίσκεται ήδη στο {path}</translation></message>
<message><source>Dashed arcs are a machine's guesses and solid ones are yours. Amber marks doubt, and the amber button under a word is its best alternative. To change a head, click the word and then its head, or drag. Letter keys work under Greek layouts too. Press Esc to go back.</source><translation>Τα διακεκομμένα τόξα είναι εικασίες της μηχανής και τα συνεχή δικά σας. Το πορτοκαλί δηλώνει αμφιβολία, και το πορτοκαλί κουμπί κάτω από μια λέξη είναι η καλύτερη εναλλακτική της. Για να αλλάξετε κεφαλή, κάντε κλικ στη λέξη και μετά στην κεφαλή της, ή σύρετε. Τα γράμματα λειτουργούν και με ελληνικό πληκτρολόγιο. Πατήστε Esc για επιστροφή.</translation></message>
<message><source>Keys</source><translation>Πλήκτρα</translation></message>
<message><source>Command palette</source><translation>Παλέτα εντολών</translation></message>
<message><source>What do you want to do?</source><translation>Τι θέλετε να κάνετε;</translation></message>
<message><source>Find a command</source><translation>Εύρεση εντολής</translation></message>
<message><source>Keys and marks</source><translation>Πλήκτρα και σύμβολα</translation></message>
<message><source>Show the folder with the log</source><translation>Εμφάνιση του φακέλου καταγραφής</translation></message>
<message><source>That does not apply now. Most commands on words need one selected.</source><translation>Αυτό δεν γίνεται τώρα. Οι περισσότερες εντολές για λέξεις χρειάζονται επιλεγμένη λέξη.</translation></message>
<message><source>help</source><translation>βοήθεια</translation></message>
<message><source>Importing</source><translation>Εισαγωγή</translation></message>
<message><source>Sentences added: {count}.</source><translation>Προτάσεις που προστέθηκαν: {count}.</translation></message>
<message><source>Of those, in the test split, which the parser never learns: {count}.</source><translation>Από αυτές, στο σύνολο test, που ο αναλυτής δεν μαθαίνει ποτέ: {count}.</translation></message>
<message><source>Known sentences that got labels: {count}.</source><translation>Γνωστές προτάσεις που πήραν ετικέτες: {count}.</translation></message>
<message><source>Already in the project: {count}.</source><translation>Υπήρχαν ήδη στο έργο: {count}.</translation></message>
<message><source>Given a new id, as theirs was missing or taken: {count}.</source><translation>Πήραν νέο κωδικό, επειδή ο δικός τους έλειπε ή υπήρχε ήδη: {count}.</translation></message>
<message><source>Not complete trees, so left in progress: {count}.</source><translation>Μένουν σε εξέλιξη, επειδή δεν είναι πλήρη δέντρα: {count}.</translation></message>
<message><source>If a sentence is cut after an abbreviation, add it here. The project keeps the list.</source><translation>Αν μια πρόταση κόβεται μετά από συντομογραφία, προσθέστε τη συντομογραφία εδώ. Το έργο κρατά τη λίστα.</translation></message>
<message><source>Every sheet with this column</source><translation>Κάθε φύλλο με αυτή τη στήλη</translation></message>
<message><source>Labels to start from</source><translation>Ετικέτες αφετηρίας</translation></message>
<message><source>Another model's labels</source><translation>Ετικέτες άλλου μοντέλου</translation></message>
<message><source>A person's finished work</source><translation>Ολοκληρωμένη εργασία ατόμου</translation></message>
<message><source>Import into</source><translation>Εισαγωγή σε</translation></message>
<message><source>Sheet</source><translation>Φύλλο</translation></message>
<message><source>Column with the text</source><translation>Στήλη με το κείμενο</translation></message>
<message><source>Encoding</source><translation>Κωδικοποίηση</translation></message>
<message><source>More abbreviations</source><translation>Άλλες συντομογραφίες</translation></message>
<message><source>Take the trees as</source><translation>Τα δέντρα είναι</translation></message>
<message><source>Whose they are</source><translation>Σε ποιον ανήκουν</translation></message>
<message><source>Not known</source><translation>Άγνωστο</translation></message>
<message><source>Type the name of the person or the model that made these trees.</source><translation>Γράψτε το όνομα του ατόμου ή του μοντέλου που έφτιαξε αυτά τα δέντρα.</translation></message>
<message><source>Import</source><translation>Εισαγωγή</translation></message>
<message><source>Import files…</source><translation>Εισαγωγή αρχείων…</translation></message>
<message><source>Get the kathnlp treebank</source><translation>Δενδροτράπεζα kathnlp</translation></message>
<message><source>Downloading the treebank</source><translation>Λήψη της δενδροτράπεζας</translation></message>
<message><source>Open</source><translation>Άνοιγμα</translation></message>
<message><source>Import files</source><translation>Εισαγωγή αρχείων</translation></message>
<message><source>Import a folder</source><translation>Εισαγωγή φακέλου</translation></message>
<message><source>Files that kathdesk reads</source><translation>Αρχεία που διαβάζει το kathdesk</translation></message>
<message><source>All files</source><translation>Όλα τα αρχεία</translation></message>
<message><source>There is no text on the clipboard. Copy some text or some files first.</source><translation>Το πρόχειρο δεν έχει κείμενο. Αντιγράψτε πρώτα κείμενο ή αρχεία.</translation></message>
<message><source>Open…</source><translation>Άνοιγμα…</translation></message>
<message><source>Import a folder…</source><translation>Εισαγωγή φακέλου…</translation></message>
<message><source>Import from the clipboard</source><translation>Εισαγωγή από το πρόχειρο</translation></message>
<message><source>Import these sentences</source><translation>Εισαγωγή αυτών των προτάσεων</translation></message>
<message><source>Open one project at a time. To bring in others' work, use the Team menu.</source><translation>Ανοίξτε ένα έργο τη φορά. Για την εργασία άλλων, χρησιμοποιήστε το μενού Ομάδα.</translation></message>
<message><source>import</source><translation>εισαγωγή</translation></message>
<message><source>Sentences that the project has with other labels: {count} ({names}). Both are kept.</source><translation>Προτάσεις που το έργο έχει με άλλες ετικέτες: {count} ({names}). Κρατιούνται και οι δύο εκδοχές.</translation></message>
<message><source>Sentences that the project has in another split: {count} ({names}). To have exactly this file's splits, import it into a new project.</source><translation>Προτάσεις που το έργο έχει σε άλλο σύνολο: {count} ({names}). Για να έχετε ακριβώς τα σύνολα αυτού του αρχείου, εισαγάγετέ το σε νέο έργο.</translation></message>
<message><source>Documents: {count}</source><translation>Έγγραφα: {count}</translation></message>
<message><source>Sentences: {count}</source><translation>Προτάσεις: {count}</translation></message>
<message><source>Words: {count}</source><translation>Λέξεις: {count}</translation></message>
<message><source>In the test split: {count}</source><translation>Στο σύνολο test: {count}</translation></message>
<message><source>Rows with no text in this column, left out: {count} ({names}).</source><translation>Γραμμές χωρίς κείμενο σε αυτή τη στήλη, που παραλείπονται: {count} ({names}).</translation></message>
<message><source>Files in the folder that are not read: {count} ({names}). Import them by name.</source><translation>Αρχεία του φακέλου που δεν διαβάζονται: {count} ({names}). Εισαγάγετέ τα χωριστά.</translation></message>
<message><source>joined: {words}</source><translation>ενώθηκαν: {words}</translation></message>
<message><source>not all Greek: {words}</source><translation>με μη ελληνικά γράμματα: {words}</translation></message>
<message><source>Sentences to import</source><translation>Προτάσεις για εισαγωγή</translation></message>
<message><source>The words of the selected sentence</source><translation>Οι λέξεις της επιλεγμένης πρότασης</translation></message>
<message><source>Cancel</source><translation>Ακύρωση</translation></message>
<message><source>Reading…</source><translation>Ανάγνωση…</translation></message>
<message><source>Reading</source><translation>Ανάγνωση</translation></message>
<message><source>Nothing was imported. Change a choice on the left, or mend the file and import it again.</source><translation>Δεν εισήχθη τίποτα. Αλλάξτε μια επιλογή αριστερά, ή διορθώστε το αρχείο και εισαγάγετέ το ξανά.</translation></message>
<message><source>A new project</source><translation>Νέο έργο</translation></message>
<message><source>Import pasted text</source><translation>Εισαγωγή επικολλημένου κειμένου</translation></message>
<message><source>Pasted text</source><translation>Επικολλημένο κείμενο</translation></message>
<message><source>Only those with a remark ({count})</source><translation>Μόνο όσες έχουν παρατήρηση ({count})</translation></message>
<message><source>Import {files}</source><translation>Εισαγωγή: {files}</translation></message>
<message><source>This project: {name}</source><translation>Αυτό το έργο: {name}</translation></message>
<message><source>The parser is now {name}. Untouched sentences are being parsed again.</source><translation>Αναλυτής είναι τώρα το {name}. Οι ανέγγιχτες προτάσεις αναλύονται ξανά.</translation></message>
<message><source>On {count} sentences of the test split.</source><translation>Σε {count} προτάσεις του συνόλου test.</translation></message>
<message><source>On {count} sentences of the dev part, which also chooses a run's checkpoint.</source><translation>Σε {count} προτάσεις του συνόλου dev, με το οποίο επιλέγεται και το στιγμιότυπο κάθε εκπαίδευσης.</translation></message>
<message><source>Scores, with 95% intervals</source><translation>Επιδόσεις, με διαστήματα 95%</translation></message>
<message><source>F1 by relation, with its head</source><translation>F1 ανά σχέση, με την κεφαλή της</translation></message>
<message><source>LAS by sentence length</source><translation>LAS ανά μήκος πρότασης</translation></message>
<message><source>Select models above and press Compare, to score them on this project's held-out sentences.</source><translation>Επιλέξτε μοντέλα παραπάνω και πατήστε Σύγκριση, για να αξιολογηθούν σε προτάσεις του έργου εκτός εκπαίδευσης.</translation></message>
<message><source>Unchecked imported labels count as right.</source><translation>Οι ανέλεγκτες ετικέτες της εισαγωγής θεωρούνται σωστές.</translation></message>
<message><source>Comparison</source><translation>Σύγκριση</translation></message>
<message><source>Name</source><translation>Όνομα</translation></message>
<message><source>Words</source><translation>Λέξεις</translation></message>
<message><source>Length</source><translation>Μήκος</translation></message>
<message><source>The intervals overlap, so that may be chance.</source><translation>Τα διαστήματα επικαλύπτονται, άρα μπορεί να είναι τυχαίο.</translation></message>
<message><source>It has learnt these sentences, or may have, so its scores may flatter it.</source><translation>Έχει ή ίσως έχει εκπαιδευτεί σε αυτές τις προτάσεις, οπότε οι επιδόσεις μπορεί να το κολακεύουν.</translation></message>
<message><source>Model {number}</source><translation>Μοντέλο {number}</translation></message>
<message><source>{count} more are left out, as a model has learnt them.</source><translation>Παραλείπονται άλλες {count}, επειδή κάποιο μοντέλο έχει εκπαιδευτεί σε αυτές.</translation></message>
<message><source>{name} has the best LAS.</source><translation>Το {name} έχει το καλύτερο LAS.</translation></message>
<message><source>It is drawn here while the parser learns.</source><translation>Σχεδιάζεται εδώ όσο εκπαιδεύεται ο αναλυτής.</translation></message>
<message><source>loss</source><translation>απώλεια</translation></message>
<message><source>Go back to the previous model</source><translation>Επιστροφή στο προηγούμενο μοντέλο</translation></message>
<message><source>Models</source><translation>Μοντέλα</translation></message>
<message><source>Use the built-in model</source><translation>Χρήση του ενσωματωμένου μοντέλου</translation></message>
<message><source>Use the published kathnlp model (a 1.2 GB download)</source><translation>Χρήση του δημοσιευμένου μοντέλου kathnlp (λήψη 1,2 GB)</translation></message>
<message><source>Use a model from a folder…</source><translation>Χρήση μοντέλου από φάκελο…</translation></message>
<message><source>Use a model from the Hugging Face Hub…</source><translation>Χρήση μοντέλου από το Hugging Face Hub…</translation></message>
<message><source>Retrain the parser…</source><translation>Επανεκπαίδευση του αναλυτή…</translation></message>
<message><source>Compare models…</source><translation>Σύγκριση μοντέλων…</translation></message>
<message><source>Save a copy of the model…</source><translation>Αποθήκευση αντιγράφου του μοντέλου…</translation></message>
<message><source>Use</source><translation>Χρήση</translation></message>
<message><source>Compare</source><translation>Σύγκριση</translation></message>
<message><source>Save a copy…</source><translation>Αντίγραφο…</translation></message>
<message><source>A model's id on the Hugging Face Hub</source><translation>Ο κωδικός ενός μοντέλου στο Hugging Face Hub</translation></message>
<message><source>From a folder…</source><translation>Από φάκελο…</translation></message>
<message><source>Open the models' folder</source><translation>Φάκελος μοντέλων</translation></message>
<message><source>Model</source><translation>Μοντέλο</translation></message>
<message><source>Started from</source><translation>Αφετηρία</translation></message>
<message><source>Date</source><translation>Ημερομηνία</translation></message>
<message><source>Sentences learnt</source><translation>Προτάσεις</translation></message>
<message><source>LAS on its own dev part</source><translation>LAS στο δικό του dev</translation></message>
<message><source>Saving the model</source><translation>Αποθήκευση του μοντέλου</translation></message>
<message><source>random weights</source><translation>τυχαία βάρη</translation></message>
<message><source>Score the selected models beside the one in use</source><translation>Αξιολόγηση των επιλεγμένων μοντέλων δίπλα στο τρέχον</translation></message>
<message><source>Hub id, then Enter</source><translation>Κωδικός Hub και Enter</translation></message>
<message><source>Choose a model's folder</source><translation>Επιλέξτε τον φάκελο ενός μοντέλου</translation></message>
<message><source>in use</source><translation>σε χρήση</translation></message>
<message><source>not downloaded yet</source><translation>δεν έχει ληφθεί</translation></message>
<message><source>not recorded</source><translation>δεν καταγράφηκε</translation></message>
<message><source>Choose where the folder “{name}” goes</source><translation>Επιλέξτε πού θα μπει ο φάκελος «{name}»</translation></message>
<message><source>Comparing the models</source><translation>Σύγκριση των μοντέλων</translation></message>
<message><source>The parser is still learning. If you quit now, this run is lost.</source><translation>Ο αναλυτής εκπαιδεύεται ακόμη. Αν κλείσετε τώρα, η εκπαίδευση αυτή θα χαθεί.</translation></message>
<message><source>Saving the new model, and comparing it with the one in use…</source><translation>Αποθήκευση του νέου μοντέλου και σύγκριση με το τρέχον…</translation></message>
<message><source>Epoch {epoch}: about {seconds} seconds left.</source><translation>Εποχή {epoch}: απομένουν περίπου {seconds} δευτ.</translation></message>
<message><source>Epoch {epoch}: about {minutes} min left.</source><translation>Εποχή {epoch}: απομένουν περίπου {minutes} λεπ.</translation></message>
<message><source>Also use imported sentences that nobody has checked</source><translation>Και με ανέλεγκτες προτάσεις της εισαγωγής</translation></message>
<message><source>Usual</source><translation>Συνήθης</translation></message>
<message><source>At most five minutes</source><translation>Έως πέντε λεπτά</translation></message>
<message><source>Thorough: twice as long</source><translation>Διεξοδική: διπλάσιος χρόνος</translation></message>
<message><source>Retrain</source><translation>Επανεκπαίδευση</translation></message>
<message><source>Learning curve</source><translation>Καμπύλη μάθησης</translation></message>
<message><source>Editing goes on meanwhile. The new model is used only if it is no worse on the dev part.</source><translation>Στο μεταξύ μπορείτε να εργάζεστε. Το νέο μοντέλο χρησιμοποιείται μόνο αν δεν υστερεί στο σύνολο dev.</translation></message>
<message><source>The built-in model (quick)</source><translation>Το ενσωματωμένο μοντέλο (γρήγορο)</translation></message>
<message><source>XLM-R base (much slower; a 1.1 GB download)</source><translation>XLM-R base (πολύ πιο αργό· λήψη 1,1 GB)</translation></message>
<message><source>Another encoder…</source><translation>Άλλος κωδικοποιητής…</translation></message>
<message><source>Retraining</source><translation>Επανεκπαίδευση</translation></message>
<message><source>An id on the Hugging Face Hub, or a folder</source><translation>Κωδικός στο Hugging Face Hub ή φάκελος</translation></message>
<message><source>Start from</source><translation>Αφετηρία</translation></message>
<message><source>Encoder</source><translation>Κωδικοποιητής</translation></message>
<message><source>Effort</source><translation>Διάρκεια</translation></message>
<message><source>Retrain the parser</source><translation>Επανεκπαίδευση του αναλυτή</translation></message>
<message><source>{learnt} sentences to learn from, and {dev} more to choose the checkpoint.</source><translation>{learnt} προτάσεις για εκπαίδευση και άλλες {dev} για την επιλογή στιγμιοτύπου.</translation></message>
<message><source>There are too few adjudicated sentences to learn from. Confirm some more first.</source><translation>Οι κριμένες προτάσεις δεν αρκούν για εκπαίδευση. Επιβεβαιώστε πρώτα περισσότερες.</translation></message>
<message><source>The {test} of the test split are never learnt.</source><translation>Το σύνολο test ({test}) μένει πάντα εκτός εκπαίδευσης.</translation></message>
<message><source>Tick the box to add {unchecked} unchecked ones.</source><translation>Επιλέξτε το κουτάκι για να προστεθούν {unchecked} ανέλεγκτες.</translation></message>
<message><source>{broken} are left out for not being whole trees.</source><translation>Παραλείπονται {broken}, επειδή δεν είναι πλήρη δέντρα.</translation></message>
<message><source>Type the encoder's id or folder.</source><translation>Γράψτε τον κωδικό ή τον φάκελο του κωδικοποιητή.</translation></message>
<message><source>The new model is saved. Compare it with the one that you chose meanwhile.</source><translation>Το νέο μοντέλο αποθηκεύτηκε. Συγκρίνετέ το με αυτό που επιλέξατε στο μεταξύ.</translation></message>
<message><source>Cancelled. The model in use has not changed.</source><translation>Ακυρώθηκε. Το μοντέλο σε χρήση δεν άλλαξε.</translation></message>
<message><source>Getting the model ready…</source><translation>Προετοιμασία του μοντέλου…</translation></message>
<message><source>The new model is in use: LAS {new} on the dev part, against {old} before.</source><translation>Το νέο μοντέλο είναι σε χρήση: LAS {new} στο σύνολο dev, έναντι {old} πριν.</translation></message>
<message><source>The new model is saved but not in use: LAS {new} on the dev part, against {old}.</source><translation>Το νέο μοντέλο αποθηκεύτηκε, αλλά δεν είναι σε χρήση: LAS {new} στο σύνολο dev, έναντι {old}.</translation></message>
<message><source>The new model has LAS {new} on the dev part, against {old}, but the better one may have learnt those sentences. Choose between them on the Models page.</source><translation>Το νέο μοντέλο έχει LAS {new} στο σύνολο dev, έναντι {old}, αλλά το καλύτερο ίσως έχει εκπαιδευτεί σε αυτές τις προτάσεις. Διαλέξτε στη σελίδα Μοντέλα.</translation></message>
<message><source>{name} (a 1.2 GB download)</source><translation>{name} (λήψη 1,2 GB)</translation></message>
<message><source>Loading the parser</source><translation>Φόρτωση του αναλυτή</translation></message>
<message><source>The parser stopped: {cause}</source><translation>Ο αναλυτής σταμάτησε: {cause}</translation></message>
<message><source>Your name</source><translation>Το όνομά σας</translation></message>
<message><source>Under what name should your work be recorded?</source><translation>Με ποιο όνομα να καταγράφεται η εργασία σας;</translation></message>
<message><source>Work under another name</source><translation>Εργασία με άλλο όνομα</translation></message>
<message><source>Use this name</source><translation>Χρήση του ονόματος</translation></message>
<message><source>Work under another name…</source><translation>Εργασία με άλλο όνομα…</translation></message>
<message><source>“{name}” is the name of a machine's layer here. Choose another.</source><translation>Το «{name}» είναι εδώ όνομα στρώματος μηχανής. Διαλέξτε άλλο.</translation></message>
<message><source>The work done as “{name}” stays in the project under that name.</source><translation>Η εργασία που έγινε ως «{name}» μένει στο έργο με αυτό το όνομα.</translation></message>
<message><source>{name} is already open in another kathdesk window.</source><translation>Το {name} είναι ήδη ανοιχτό σε άλλο παράθυρο του kathdesk.</translation></message>
<message><source>Release</source><translation>Έκδοση</translation></message>
<message><source>Release…</source><translation>Έκδοση…</translation></message>
<message><source>These stay out until the lead rules on them.</source><translation>Μένουν εκτός ώσπου να αποφασίσει ο υπεύθυνος.</translation></message>
<message><source>test</source><translation>test</translation></message>
<message><source>train</source><translation>train</translation></message>
<message><source>Joined across splits</source><translation>Ενωμένες από δύο σύνολα</translation></message>
<message><source>These go in as test sentences, and the release lists them.</source><translation>Μπαίνουν στο σύνολο test και αναφέρονται στην έκδοση.</translation></message>
<message><source>In both splits</source><translation>Και στα δύο σύνολα</translation></message>
<message><source>These test sentences are also in train. They go in, and the release lists them.</source><translation>Αυτές οι προτάσεις του test υπάρχουν και στο train. Μπαίνουν και αναφέρονται στην έκδοση.</translation></message>
<message><source>These keep their v0.1 labels, and are marked as unchecked.</source><translation>Κρατούν τις ετικέτες της v0.1 και δηλώνονται ως ανέλεγκτες.</translation></message>
<message><source>These are adjudicated and pass the validator.</source><translation>Έχουν κριθεί και περνούν τον έλεγχο εγκυρότητας.</translation></message>
<message><source>Fail the UD validator</source><translation>Άκυρες κατά UD</translation></message>
<message><source>These stay out until mended. The Edit menu mends the mechanical faults at once.</source><translation>Μένουν εκτός ώσπου να διορθωθούν. Το μενού Επεξεργασία διορθώνει αμέσως τα μηχανικά σφάλματα.</translation></message>
<message><source>Disputed</source><translation>Με διαφωνία</translation></message>
<message><source>Changed since the ruling</source><translation>Άλλαξαν μετά την απόφαση</translation></message>
<message><source>These stay out until unflagged or ruled on. The release prints each reason.</source><translation>Μένουν εκτός ώσπου να αρθεί η σήμανση ή να κριθούν. Η έκδοση αναφέρει κάθε αιτιολογία.</translation></message>
<message><source>Waiting for a second person</source><translation>Περιμένουν δεύτερο άτομο</translation></message>
<message><source>These stay out until two people have confirmed them.</source><translation>Μένουν εκτός ώσπου να τις επιβεβαιώσουν δύο άτομα.</translation></message>
<message><source>Not confirmed yet</source><translation>Ανεπιβεβαίωτες</translation></message>
<message><source>These stay out until someone confirms them.</source><translation>Μένουν εκτός ώσπου να τις επιβεβαιώσει κάποιος.</translation></message>
<message><source>These were left out on purpose. The release prints each reason.</source><translation>Εξαιρέθηκαν σκόπιμα. Η έκδοση αναφέρει κάθε αιτιολογία.</translation></message>
<message><source>Going in unchecked</source><translation>Μπαίνουν ανέλεγκτες</translation></message>
<message><source>Ready</source><translation>Έτοιμες για έκδοση</translation></message>
<message><source>Train: {train}  ·  Test: {test}  ·  Lemmas and features still the model's: {lemmas} and {feats}</source><translation>Train: {train}  ·  Test: {test}  ·  Λήμματα και χαρακτηριστικά ακόμη από το μοντέλο: {lemmas} και {feats}</translation></message>
<message><source>What blocks, and what is ready</source><translation>Τι εκκρεμεί και τι είναι έτοιμο</translation></message>
<message><source>Work through these</source><translation>Εργασία σε αυτές</translation></message>
<message><source>Also include the unchecked v0.1 sentences, marked as such</source><translation>Να μπουν και οι ανέλεγκτες προτάσεις της v0.1, με σχετική ένδειξη</translation></message>
<message><source>Write the release</source><translation>Δημιουργία έκδοσης</translation></message>
<message><source>Open the release's folder</source><translation>Άνοιγμα του φακέλου της έκδοσης</translation></message>
<message><source>Change…</source><translation>Αλλαγή…</translation></message>
<message><source>Checking the sentences…</source><translation>Έλεγχος των προτάσεων…</translation></message>
<message><source>Checking the release</source><translation>Έλεγχος της έκδοσης</translation></message>
<message><source>Writing the release</source><translation>Δημιουργία της έκδοσης</translation></message>
<message><source>The folder to put the release in</source><translation>Ο φάκελος όπου θα μπει η έκδοση</translation></message>
<message><source>The check did not finish</source><translation>Ο έλεγχος δεν ολοκληρώθηκε</translation></message>
<message><source>Leave this page and come back to run it again.</source><translation>Φύγετε από τη σελίδα και επιστρέψτε για να γίνει ξανά.</translation></message>
<message><source>{count} of {total} sentences go in</source><translation>Μπαίνουν {count} από {total} προτάσεις</translation></message>
<message><source>A sentence goes in once it is confirmed and passes the validator.</source><translation>Μια πρόταση μπαίνει όταν επιβεβαιωθεί και περάσει τον έλεγχο εγκυρότητας.</translation></message>
<message><source>Import some text and confirm its sentences with Enter. Each one then appears here.</source><translation>Εισαγάγετε κείμενο και επιβεβαιώστε τις προτάσεις του με το Enter. Θα εμφανιστούν εδώ.</translation></message>
<message><source>To {folder}</source><translation>Στο {folder}</translation></message>
<message><source>Click one to open it.</source><translation>Ανοίγουν με ένα κλικ.</translation></message>
<message><source>The release is in {folder}</source><translation>Η έκδοση βρίσκεται στο {folder}</translation></message>
<message><source>Restoring</source><translation>Επαναφορά</translation></message>
<message><source>There are no backups yet. They are made by themselves as you work on a project.</source><translation>Δεν υπάρχουν ακόμη αντίγραφα ασφαλείας. Δημιουργούνται αυτόματα καθώς εργάζεστε.</translation></message>
<message><source>Restore a backup…</source><translation>Επαναφορά αντιγράφου ασφαλείας…</translation></message>
<message><source>The backup is open as a new project, {name}. Nothing was replaced.</source><translation>Το αντίγραφο άνοιξε ως νέο έργο, {name}. Τίποτα δεν αντικαταστάθηκε.</translation></message>
<message><source>No backup could be made: {cause}</source><translation>Δεν δημιουργήθηκε αντίγραφο ασφαλείας: {cause}</translation></message>
<message><source>Word to change</source><translation>Λέξη που θα αλλάξει</translation></message>
<message><source>Field to change</source><translation>Πεδίο που θα αλλάξει</translation></message>
<message><source>New value</source><translation>Νέα τιμή</translation></message>
<message><source>Preview</source><translation>Προεπισκόπηση</translation></message>
<message><source>Make the ticked changes</source><translation>Εφαρμογή των επιλεγμένων</translation></message>
<message><source>another word's name in the pattern</source><translation>το όνομα άλλης λέξης του μοτίβου</translation></message>
<message><source>Hits that would change: {count} of {total}</source><translation>Αποτελέσματα που θα αλλάξουν: {count} από {total}</translation></message>
<message><source>Preparing the preview</source><translation>Προετοιμασία προεπισκόπησης</translation></message>
<message><source>change of all hits</source><translation>αλλαγή όλων των αποτελεσμάτων</translation></message>
<message><source>Changing</source><translation>Αλλαγή</translation></message>
<message><source>Change all:</source><translation>Αλλαγή όλων:</translation></message>
<message><source>A root is chosen in the tree, one sentence at a time.</source><translation>Η ρίζα επιλέγεται στο δέντρο, σε κάθε πρόταση χωριστά.</translation></message>
<message><source>Sentences changed: {count}. Undo takes it all back.</source><translation>Προτάσεις που άλλαξαν: {count}. Η Αναίρεση τις επαναφέρει όλες.</translation></message>
<message><source>In context</source><translation>Με συμφραζόμενα</translation></message>
<message><source>Concordance</source><translation>Συμφραστικός πίνακας</translation></message>
<message><source>Search</source><translation>Αναζήτηση</translation></message>
<message><source>Search and change</source><translation>Αναζήτηση και αλλαγή</translation></message>
<message><source>Search for this word</source><translation>Αναζήτηση αυτής της λέξης</translation></message>
<message><source>Searching</source><translation>Αναζήτηση</translation></message>
<message><source>There are more. Narrow the search.</source><translation>Υπάρχουν και άλλα. Περιορίστε την αναζήτηση.</translation></message>
<message><source>The search was stopped.</source><translation>Η αναζήτηση διακόπηκε.</translation></message>
<message><source>Choose a line to see its tree. A double click or Enter opens it.</source><translation>Επιλέξτε γραμμή για να δείτε το δέντρο της. Ανοίγει με διπλό κλικ ή Enter.</translation></message>
<message><source>Type some words: accents, breathings and capitals do not matter, and * stands for any letters.

For heads and dependents, see the examples of patterns.</source><translation>Γράψτε λέξεις: τόνοι, πνεύματα και κεφαλαία δεν παίζουν ρόλο, και το * σημαίνει οποιαδήποτε γράμματα.

Για κεφαλές και εξαρτήσεις, δείτε τα παραδείγματα μοτίβων.</translation></message>
<message><source>By the word</source><translation>Κατά λέξη</translation></message>
<message><source>By what comes before</source><translation>Κατά τα προηγούμενα</translation></message>
<message><source>By what follows</source><translation>Κατά τα επόμενα</translation></message>
<message><source>By relation and tag</source><translation>Κατά σχέση και μέρος λόγου</translation></message>
<message><source>Before</source><translation>Πριν</translation></message>
<message><source>After</source><translation>Μετά</translation></message>
<message><source>Hits: {count}. Sentences: {sentences}.</source><translation>Αποτελέσματα: {count}. Προτάσεις: {sentences}.</translation></message>
<message><source>Nothing was found. Try fewer words, or a * at the end of one.</source><translation>Δεν βρέθηκε τίποτα. Δοκιμάστε λιγότερες λέξεις ή ένα * στο τέλος μιας λέξης.</translation></message>
<message><source>Save as CSV…</source><translation>Αποθήκευση ως CSV…</translation></message>
<message><source>Searching…</source><translation>Αναζήτηση…</translation></message>
<message><source>Save as CSV</source><translation>Αποθήκευση ως CSV</translation></message>
<message><source>Hits so far: {count}</source><translation>Αποτελέσματα ως τώρα: {count}</translation></message>
<message><source>Words that begin alike</source><translation>Λέξεις με την ίδια αρχή</translation></message>
<message><source>Nouns under a preposition</source><translation>Ουσιαστικά με πρόθεση</translation></message>
<message><source>Subjects after their verb</source><translation>Υποκείμενα μετά το ρήμα τους</translation></message>
<message><source>Verbs with no subject</source><translation>Ρήματα χωρίς υποκείμενο</translation></message>
<message><source>Articles in another case than their noun</source><translation>Άρθρα σε άλλη πτώση από το ουσιαστικό τους</translation></message>
<message><source>Words, with or without accents, or a pattern</source><translation>Λέξεις, με ή χωρίς τόνους, ή μοτίβο</translation></message>
<message><source>Look in</source><translation>Αναζήτηση σε</translation></message>
<message><source>Version</source><translation>Εκδοχή</translation></message>
<message><source>Examples…</source><translation>Παραδείγματα…</translation></message>
<message><source>Lemmas</source><translation>Λήμματα</translation></message>
<message><source>As I see them</source><translation>Όπως τις βλέπω</translation></message>
<message><source>As settled</source><translation>Όπως κρίθηκαν</translation></message>
<message><source>Any tag</source><translation>Κάθε μέρος λόγου</translation></message>
<message><source>Any relation</source><translation>Κάθε σχέση</translation></message>
<message><source>Close</source><translation>Κλείσιμο</translation></message>
<message><source>Saved</source><translation>Αποθηκεύτηκε</translation></message>
<message><source>Last edit not saved</source><translation>Η αλλαγή δεν αποθηκεύτηκε</translation></message>
<message><source>Resume</source><translation>Συνέχιση</translation></message>
<message><source>Stop</source><translation>Διακοπή</translation></message>
<message><source>Every edit is saved in {path}</source><translation>Κάθε αλλαγή αποθηκεύεται στο {path}</translation></message>
<message><source>Parser: {name}, {device}</source><translation>Αναλυτής: {name}, {device}</translation></message>
<message><source>Parsed {done} of {total}</source><translation>Ανάλυση: {done} από {total}</translation></message>
<message><source>Others' work on a sentence is hidden until you have confirmed it yourself, so that it cannot sway you.

A lead sees everything: see the lower left.</source><translation>Η εργασία των άλλων σε μια πρόταση μένει κρυφή ώσπου να την επιβεβαιώσετε, για να μη σας επηρεάσει.

Ο υπεύθυνος βλέπει τα πάντα: δείτε κάτω αριστερά.</translation></message>
<message><source>Nothing waits for a ruling.

Bring in a colleague's work from the Team page, or tick layers on the left to compare them.</source><translation>Τίποτα δεν περιμένει απόφαση.

Φέρτε την εργασία συναδέλφου από τη σελίδα Ομάδα, ή επιλέξτε αριστερά στρώματα για σύγκριση.</translation></message>
<message><source>Take a side by its number</source><translation>Επιλογή εκδοχής με τον αριθμό της</translation></message>
<message><source>Take a whole side by its letter</source><translation>Επιλογή ολόκληρης εκδοχής με το γράμμα της</translation></message>
<message><source>Give a reason</source><translation>Αιτιολογία</translation></message>
<message><source>Rule</source><translation>Απόφαση</translation></message>
<message><source>ruled by {name}, {time}</source><translation>απόφαση: {name}, {time}</translation></message>
<message><source>excluded by {name}, {time}</source><translation>εξαίρεση: {name}, {time}</translation></message>
<message><source>Next dispute</source><translation>Επόμενη διαφωνία</translation></message>
<message><source>Previous dispute</source><translation>Προηγούμενη διαφωνία</translation></message>
<message><source>Keep what is shown</source><translation>Διατήρηση ως έχει</translation></message>
<message><source>Rule and go on</source><translation>Απόφαση και συνέχεια</translation></message>
<message><source>Give a reason for the ruling</source><translation>Αιτιολόγηση της απόφασης</translation></message>
<message><source>Exclude by ruling</source><translation>Εξαίρεση με απόφαση</translation></message>
<message><source>open disputes: {count}</source><translation>ανοιχτές διαφωνίες: {count}</translation></message>
<message><source>next dispute</source><translation>επόμενη</translation></message>
<message><source>1, 2 take a side</source><translation>1, 2 επιλογή εκδοχής</translation></message>
<message><source>rule</source><translation>απόφαση</translation></message>
<message><source>why</source><translation>γιατί</translation></message>
<message><source>changed since {name} ruled</source><translation>άλλαξε μετά την απόφαση ({name})</translation></message>
<message><source>DOCUMENTS</source><translation>ΕΓΓΡΑΦΑ</translation></message>
<message><source>Hide others' work until a person has confirmed</source><translation>Κρυφή η δουλειά των άλλων ως την επιβεβαίωση</translation></message>
<message><source>No pre-annotation in the test split</source><translation>Χωρίς προεπισημείωση στο σύνολο test</translation></message>
<message><source>Assign</source><translation>Ανάθεση</translation></message>
<message><source>Save these rules</source><translation>Αποθήκευση κανόνων</translation></message>
<message><source>assignment of documents</source><translation>ανάθεση εγγράφων</translation></message>
<message><source>Assigning</source><translation>Ανάθεση</translation></message>
<message><source>rules for blind work</source><translation>κανόνες τυφλής επισημείωσης</translation></message>
<message><source>Names, with commas between them</source><translation>Ονόματα, χωρισμένα με κόμματα</translation></message>
<message><source>People</source><translation>Άτομα</translation></message>
<message><source>Leads</source><translation>Υπεύθυνοι</translation></message>
<message><source>Share done twice</source><translation>Ποσοστό διπλής επισημείωσης</translation></message>
<message><source>Share without pre-annotation</source><translation>Ποσοστό χωρίς προεπισημείωση</translation></message>
<message><source>ASSIGN</source><translation>ΑΝΑΘΕΣΗ</translation></message>
<message><source>The selected documents, or all that nobody has yet, are dealt out evenly to:</source><translation>Τα επιλεγμένα έγγραφα, ή όσα δεν έχουν ανατεθεί, μοιράζονται εξίσου σε:</translation></message>
<message><source>BLIND WORK</source><translation>ΤΥΦΛΗ ΕΠΙΣΗΜΕΙΩΣΗ</translation></message>
<message><source>Those sentences start from bare words, which measures the parser's pull on people.</source><translation>Οι προτάσεις αυτές ξεκινούν χωρίς ετικέτες, ώστε να μετρηθεί πόσο επηρεάζει ο αναλυτής.</translation></message>
<message><source>Leads see everything, and only they rule:</source><translation>Οι υπεύθυνοι βλέπουν τα πάντα και μόνο αυτοί αποφασίζουν:</translation></message>
<message><source>Not saved yet</source><translation>Δεν αποθηκεύτηκε ακόμη</translation></message>
<message><source>Type the people's names, with commas between them.</source><translation>Γράψτε τα ονόματα, χωρισμένα με κόμματα.</translation></message>
<message><source>Select some documents first.</source><translation>Επιλέξτε πρώτα έγγραφα.</translation></message>
<message><source>Documents dealt out: {count}.</source><translation>Έγγραφα που ανατέθηκαν: {count}.</translation></message>
<message><source>Documents taken back: {count}.</source><translation>Έγγραφα που ανακλήθηκαν: {count}.</translation></message>
<message><source>The rules are saved. Other copies get them at the next merge.</source><translation>Οι κανόνες αποθηκεύτηκαν. Τα άλλα αντίγραφα θα τους λάβουν στην επόμενη συγχώνευση.</translation></message>
<message><source>Take back</source><translation>Ανάκληση</translation></message>
<message><source>Its arc crosses others.</source><translation>Το τόξο της τέμνει άλλα.</translation></message>
<message><source>These labels are rare together.</source><translation>Οι ετικέτες αυτές σπάνια συνυπάρχουν.</translation></message>
<message><source>Folds learn only from the train split, and there is too little of it. No model was trained.</source><translation>Ο διασταυρωμένος έλεγχος μαθαίνει μόνο από το σύνολο train, που είναι πολύ μικρό. Δεν εκπαιδεύτηκε μοντέλο.</translation></message>
<message><source>The model may have trained on these sentences, errors and all. An audit with folds avoids that.</source><translation>Το μοντέλο ίσως εκπαιδεύτηκε σε αυτές τις προτάσεις, μαζί με τα λάθη τους. Ο διασταυρωμένος έλεγχος το αποφεύγει.</translation></message>
<message><source>Likely errors</source><translation>Πιθανά λάθη</translation></message>
<message><source>Audit with folds</source><translation>Διασταυρωμένος έλεγχος</translation></message>
<message><source>Take the correction</source><translation>Αποδοχή διόρθωσης</translation></message>
<message><source>Auditing</source><translation>Έλεγχος ετικετών</translation></message>
<message><source>Audit</source><translation>Έλεγχος</translation></message>
<message><source>Trains three models, so that each sentence is judged by one that has not seen it. It takes some minutes, and you can go on working.</source><translation>Εκπαιδεύει τρία μοντέλα, ώστε κάθε πρόταση να κρίνεται από ένα που δεν την έχει δει. Διαρκεί μερικά λεπτά, και μπορείτε να συνεχίσετε την εργασία σας.</translation></message>
<message><source>Audit now</source><translation>Έλεγχος τώρα</translation></message>
<message><source>The audit has no more findings.</source><translation>Ο έλεγχος δεν έχει άλλα ευρήματα.</translation></message>
<message><source>Go to a finding first: press J.</source><translation>Πηγαίνετε πρώτα σε ένα εύρημα: πατήστε J.</translation></message>
<message><source>correction of {word}</source><translation>διόρθωση του «{word}»</translation></message>
<message><source>Labelled</source><translation>Ετικέτα</translation></message>
<message><source>Perhaps</source><translation>Ίσως</translation></message>
<message><source>Why it is suspect</source><translation>Γιατί είναι ύποπτη</translation></message>
<message><source>An audit ranks the words by how likely their labels are to be wrong.</source><translation>Ο έλεγχος κατατάσσει τις λέξεις κατά την πιθανότητα να έχουν λάθος ετικέτες.</translation></message>
<message><source>This finding is in the team's version. Team &gt; Adjudicate this sentence shows that one.</source><translation>Το εύρημα αφορά την εκδοχή της ομάδας. Θα τη δείτε στο Ομάδα &gt; Διαιτησία αυτής της πρότασης.</translation></message>
<message><source>The parser gives it {share}.</source><translation>Ο αναλυτής δίνει πιθανότητα {share}.</translation></message>
<message><source>Elsewhere “{phrase}” has {label}.</source><translation>Αλλού το «{phrase}» έχει {label}.</translation></message>
<message><source>Suspect words: {count}, worst first. J goes on.</source><translation>Ύποπτες λέξεις: {count}, οι χειρότερες πρώτα. Συνέχεια με J.</translation></message>
<message><source>Sentences confirmed in this window will show here.</source><translation>Εδώ θα φαίνονται οι προτάσεις που επιβεβαιώνονται σε αυτό το παράθυρο.</translation></message>
<message><source>No relation is confused.</source><translation>Καμία σχέση δεν συγχέεται.</translation></message>
<message><source>Changes merged: {authors}. New sentences: {count}.</source><translation>Συγχωνεύτηκαν αλλαγές: {authors}. Νέες προτάσεις: {count}.</translation></message>
<message><source>settings</source><translation>ρυθμίσεις</translation></message>
<message><source>Merging</source><translation>Συγχώνευση</translation></message>
<message><source>Changed by one person on two machines, and both versions are kept: {names}</source><translation>Άλλαξαν από το ίδιο άτομο σε δύο υπολογιστές, και κρατήθηκαν και οι δύο εκδοχές: {names}</translation></message>
<message><source>The copies began from different files. These ids now name more than one sentence: {names}</source><translation>Τα αντίγραφα ξεκίνησαν από διαφορετικά αρχεία. Οι εξής κωδικοί αντιστοιχούν πλέον σε περισσότερες από μία προτάσεις: {names}</translation></message>
<message><source>The team shares a folder named “{name}”. To take part, choose it from the Team menu.</source><translation>Η ομάδα έχει κοινόχρηστο φάκελο με όνομα «{name}». Για να συμμετάσχετε, επιλέξτε τον από το μενού Ομάδα.</translation></message>
<message><source>The work is dealt out to {names}, and none to “{name}”. If you are one of them, give your name exactly so.</source><translation>Η εργασία έχει ανατεθεί σε: {names}, και τίποτα στο όνομα «{name}». Αν είστε ανάμεσά τους, γράψτε το όνομά σας ακριβώς έτσι.</translation></message>
<message><source>That copy has nothing new.</source><translation>Το αντίγραφο δεν έχει τίποτα νέο.</translation></message>
<message><source>Shared folder: {notice} It will be tried again.</source><translation>Κοινόχρηστος φάκελος: {notice} Θα γίνει νέα προσπάθεια.</translation></message>
<message><source>Sentences assigned to you: {count}.</source><translation>Προτάσεις που σας ανατέθηκαν: {count}.</translation></message>
<message><source>Document</source><translation>Έγγραφο</translation></message>
<message><source>Assigned to</source><translation>Ανάθεση σε</translation></message>
<message><source>Adjudicated</source><translation>Κριμένες</translation></message>
<message><source>To rule on</source><translation>Προς απόφαση</translation></message>
<message><source>Where the sentences stand</source><translation>Κατάσταση των προτάσεων</translation></message>
<message><source>Sentences confirmed so far, by day</source><translation>Επιβεβαιωμένες προτάσεις ως τώρα, ανά ημέρα</translation></message>
<message><source>PEOPLE</source><translation>ΑΤΟΜΑ</translation></message>
<message><source>EACH PAIR OF LAYERS</source><translation>ΑΝΑ ΖΕΥΓΟΣ ΣΤΡΩΜΑΤΩΝ</translation></message>
<message><source>CONFUSED RELATIONS</source><translation>ΣΧΕΣΕΙΣ ΠΟΥ ΣΥΓΧΕΟΝΤΑΙ</translation></message>
<message><source>Confusion by relation</source><translation>Σύγχυση ανά σχέση</translation></message>
<message><source>A double click on a row opens its cases.</source><translation>Διπλό κλικ σε μια γραμμή ανοίγει τις περιπτώσεις της.</translation></message>
<message><source>Krippendorff's α among people: {upos_alpha:.3f} for tags, {deprel_alpha:.3f} for relations.</source><translation>α του Krippendorff μεταξύ ατόμων: {upos_alpha:.3f} για τα μέρη του λόγου, {deprel_alpha:.3f} για τις σχέσεις.</translation></message>
<message><source>{names} ({count} twice)</source><translation>{names} ({count} διπλά)</translation></message>
<message><source>Person</source><translation>Άτομο</translation></message>
<message><source>Assigned</source><translation>Αναθέσεις</translation></message>
<message><source>Left to do</source><translation>Μένουν</translation></message>
<message><source>Per hour</source><translation>Ανά ώρα</translation></message>
<message><source>First</source><translation>Πρώτο</translation></message>
<message><source>Second</source><translation>Δεύτερο</translation></message>
<message><source>κ, tags</source><translation>κ, μέρη λόγου</translation></message>
<message><source>κ, relations</source><translation>κ, σχέσεις</translation></message>
<message><source>Agreement shows once two layers hold the same sentences.</source><translation>Η συμφωνία εμφανίζεται όταν δύο στρώματα έχουν τις ίδιες προτάσεις.</translation></message>
<message><source>LAS between people and the parser, from bare words: {las:.3f} (sentences: {count}).</source><translation>LAS μεταξύ ατόμων και αναλυτή, χωρίς προεπισημείωση: {las:.3f} (προτάσεις: {count}).</translation></message>
<message><source>LAS between people and the parser, with pre-annotation: {las:.3f} (sentences: {count}).</source><translation>LAS μεταξύ ατόμων και αναλυτή, με προεπισημείωση: {las:.3f} (προτάσεις: {count}).</translation></message>
<message><source>DISPUTE {number} OF {total}</source><translation>ΔΙΑΦΩΝΙΑ {number} ΑΠΟ {total}</translation></message>
<message><source>Changed by {names} since the ruling.</source><translation>Άλλαξε μετά την απόφαση από: {names}.</translation></message>
<message><source>WORD BOUNDARIES</source><translation>ΟΡΙΑ ΛΕΞΕΩΝ</translation></message>
<message><source>SPELLING</source><translation>ΟΡΘΟΓΡΑΦΙΑ</translation></message>
<message><source>DISPUTE · WHERE THE SENTENCE ENDS</source><translation>ΔΙΑΦΩΝΙΑ · ΤΕΛΟΣ ΠΡΟΤΑΣΗΣ</translation></message>
<message><source>TAG</source><translation>ΜΕΡΟΣ ΛΟΓΟΥ</translation></message>
<message><source>SYNTAX</source><translation>ΣΥΝΤΑΞΗ</translation></message>
<message><source>LEMMA</source><translation>ΛΗΜΜΑ</translation></message>
<message><source>FEATURES</source><translation>ΧΑΡΑΚΤΗΡΙΣΤΙΚΑ</translation></message>
<message><source>You can look, but only a lead can rule.</source><translation>Μπορείτε να τη δείτε, αλλά μόνο υπεύθυνος αποφασίζει.</translation></message>
<message><source>Nothing is left in dispute. Press Enter to rule.</source><translation>Δεν μένει καμία διαφωνία. Πατήστε Enter για απόφαση.</translation></message>
<message><source>as it was</source><translation>όπως ήταν</translation></message>
<message><source>as ruled · {names}</source><translation>όπως κρίθηκε · {names}</translation></message>
<message><source>Press Tab for the next dispute.</source><translation>Πατήστε Tab για την επόμενη διαφωνία.</translation></message>
<message><source>{key}: all as {name}</source><translation>{key}: όλα όπως {name}</translation></message>
<message><source>Ruled before: {tally}</source><translation>Προηγούμενες αποφάσεις: {tally}</translation></message>
<message><source>Looking for disputes</source><translation>Αναζήτηση διαφωνιών</translation></message>
<message><source>Only a lead can rule. The Team page names the leads.</source><translation>Μόνο υπεύθυνος αποφασίζει. Οι υπεύθυνοι ορίζονται στη σελίδα Ομάδα.</translation></message>
<message><source>First settle where this sentence ends: press a digit.</source><translation>Ορίστε πρώτα πού τελειώνει η πρόταση: πατήστε έναν αριθμό.</translation></message>
<message><source>Every dispute in this list is settled.</source><translation>Όλες οι διαφωνίες της λίστας λύθηκαν.</translation></message>
<message><source>ruling on where a sentence ends</source><translation>απόφαση για το τέλος πρότασης</translation></message>
<message><source>Where the sentence ends is settled.</source><translation>Το τέλος της πρότασης ορίστηκε.</translation></message>
<message><source>This sentence is hidden until you have confirmed it.</source><translation>Η πρόταση μένει κρυφή ώσπου να την επιβεβαιώσετε.</translation></message>
<message><source>This dispute is still open. A digit takes a side, and Space keeps what is shown.</source><translation>Η διαφωνία είναι ακόμη ανοιχτή. Ένας αριθμός επιλέγει εκδοχή, και το Space κρατά ό,τι φαίνεται.</translation></message>
<message><source>ruling on {name}</source><translation>απόφαση για την {name}</translation></message>
<message><source>No side of this dispute has that number.</source><translation>Καμία εκδοχή της διαφωνίας δεν έχει αυτόν τον αριθμό.</translation></message>
<message><source>{name} is ruled, but cannot be released until this is mended: {fault}</source><translation>Η {name} κρίθηκε, αλλά για να εκδοθεί πρέπει να διορθωθεί το εξής: {fault}</translation></message>
<message><source>Not ruled. {word}: {fault}</source><translation>Η απόφαση δεν καταχωρίστηκε. {word}: {fault}</translation></message>
<message><source>Hidden until you have confirmed them yourself: {count}.</source><translation>Κρυφές ώσπου να τις επιβεβαιώσετε: {count}.</translation></message>
<message><source>Disputed sentences</source><translation>Προτάσεις με διαφωνία</translation></message>
<message><source>I am the lead: show them</source><translation>Εμφάνιση ως υπεύθυνος</translation></message>
<message><source>List past rulings too</source><translation>Και οι παλιές αποφάσεις</translation></message>
<message><source>naming a lead</source><translation>ορισμός υπευθύνου</translation></message>
<message><source>MACHINE LAYERS TO COMPARE</source><translation>ΣΥΓΚΡΙΣΗ ΜΕ ΣΤΡΩΜΑΤΑ ΜΗΧΑΝΗΣ</translation></message>
<message><source>Patterns…</source><translation>Μοτίβα…</translation></message>
<message><source>{done} of {total} ruled</source><translation>Κρίθηκαν {done} από {total}</translation></message>
<message><source>{layer} (model-labelled)</source><translation>{layer} (από μοντέλο)</translation></message>
<message><source>Leads: {names}.</source><translation>Υπεύθυνοι: {names}.</translation></message>
<message><source>Adjudicate</source><translation>Διαιτησία</translation></message>
<message><source>Patterns</source><translation>Μοτίβα</translation></message>
<message><source>Progress and agreement</source><translation>Πρόοδος και συμφωνία</translation></message>
<message><source>Assignments and blind work</source><translation>Αναθέσεις και τυφλή επισημείωση</translation></message>
<message><source>Merge a colleague's copy…</source><translation>Συγχώνευση αντιγράφου συναδέλφου…</translation></message>
<message><source>Choose the shared folder…</source><translation>Επιλογή κοινόχρηστου φακέλου…</translation></message>
<message><source>Exchange with the shared folder now</source><translation>Συγχρονισμός με τον κοινόχρηστο φάκελο</translation></message>
<message><source>Adjudicate this sentence</source><translation>Διαιτησία αυτής της πρότασης</translation></message>
<message><source>Patterns of dispute</source><translation>Μοτίβα διαφωνιών</translation></message>
<message><source>Audit the labels</source><translation>Έλεγχος των ετικετών</translation></message>
<message><source>Audit with folds (takes minutes)</source><translation>Διασταυρωμένος έλεγχος (διαρκεί λεπτά)</translation></message>
<message><source>Next finding of the audit</source><translation>Επόμενο εύρημα του ελέγχου</translation></message>
<message><source>Take the audit's correction and go on</source><translation>Αποδοχή της διόρθωσης και συνέχεια</translation></message>
<message><source>next finding</source><translation>εύρημα</translation></message>
<message><source>Rows: {first}. Columns: {second}.</source><translation>Γραμμές: {first}. Στήλες: {second}.</translation></message>
<message><source>No open dispute between these layers is visible to you. Choose two others.</source><translation>Δεν βλέπετε καμία ανοιχτή διαφωνία μεταξύ αυτών των στρωμάτων. Επιλέξτε δύο άλλα.</translation></message>
<message><source>batch ruling</source><translation>μαζική απόφαση</translation></message>
<message><source>Label</source><translation>Ετικέτα</translation></message>
<message><source>Confusion table</source><translation>Πίνακας σύγχυσης</translation></message>
<message><source>Cases</source><translation>Περιπτώσεις</translation></message>
<message><source>Side</source><translation>Εκδοχή</translation></message>
<message><source>Rule on these</source><translation>Απόφαση για αυτές</translation></message>
<message><source>Back to the sentences</source><translation>Πίσω στις προτάσεις</translation></message>
<message><source>Ctrl+click leaves a case out. A double click opens its sentence.</source><translation>Το Ctrl+κλικ παραλείπει μια περίπτωση. Το διπλό κλικ ανοίγει την πρότασή της.</translation></message>
<message><source>Ruling</source><translation>Απόφαση</translation></message>
<message><source>First layer</source><translation>Πρώτο στρώμα</translation></message>
<message><source>Second layer</source><translation>Δεύτερο στρώμα</translation></message>
<message><source>Why, if you like</source><translation>Αιτιολογία, αν θέλετε</translation></message>
<message><source>against</source><translation>έναντι</translation></message>
<message><source>Take the side of</source><translation>Υπέρ του στρώματος</translation></message>
<message><source>Where the relation is the same, the head differs.</source><translation>Όπου η σχέση είναι ίδια, διαφέρει η κεφαλή.</translation></message>
<message><source>Disputes that go to {side}: {disputes}. Other words that move with them: {others}. Sentences that become adjudicated: {finished} of {total}.</source><translation>Διαφωνίες υπέρ του «{side}»: {disputes}. Άλλες λέξεις που ακολουθούν: {others}. Προτάσεις που κρίνονται οριστικά: {finished} από {total}.</translation></message>
<message><source>Choose a cell to see its cases.</source><translation>Επιλέξτε κελί για να δείτε τις περιπτώσεις του.</translation></message>
<message><source>Some of these were ruled on meanwhile. Look at the list again.</source><translation>Κάποιες κρίθηκαν στο μεταξύ. Δείτε ξανά τη λίστα.</translation></message>
<message><source>Disputes settled: {count}. One undo takes them all back.</source><translation>Διαφωνίες που λύθηκαν: {count}. Μία αναίρεση τις επαναφέρει όλες.</translation></message>
<message><source>Take the ruling</source><translation>Αποδοχή της απόφασης</translation></message>
<message><source>Show the ruling</source><translation>Προβολή της απόφασης</translation></message>
<message><source>taking the ruling</source><translation>αποδοχή της απόφασης</translation></message>
<message><source>{name} has ruled otherwise: {differences}</source><translation>Η απόφαση ({name}) διαφέρει: {differences}</translation></message>
<message><source>{name} has excluded this sentence.</source><translation>Η πρόταση εξαιρέθηκε με απόφαση ({name}).</translation></message>
<message><source>Everyone chooses the same folder in Dropbox or the like. Each computer writes one file there and reads the others' every half minute. The project itself stays on this computer. To join a team, choose its folder from the sample or from a new project.</source><translation>Όλοι επιλέγουν τον ίδιο φάκελο στο Dropbox ή σε παρόμοια υπηρεσία. Κάθε υπολογιστής γράφει εκεί ένα αρχείο και διαβάζει των άλλων κάθε μισό λεπτό. Το ίδιο το έργο μένει σε αυτόν τον υπολογιστή. Για να μπείτε σε ομάδα, επιλέξτε τον φάκελό της από το δείγμα ή από νέο έργο.</translation></message>
<message><source>Add the work in another copy, which stays as it is. Merging twice does no harm.</source><translation>Προσθέτει την εργασία άλλου αντιγράφου, το οποίο μένει ως έχει. Μια δεύτερη συγχώνευση δεν βλάπτει.</translation></message>
<message><source>Merge a colleague's copy</source><translation>Συγχώνευση αντιγράφου συναδέλφου</translation></message>
<message><source>Choose the shared folder</source><translation>Επιλογή κοινόχρηστου φακέλου</translation></message>
<message><source>Colleagues in the folder</source><translation>Συνάδελφοι στον φάκελο</translation></message>
<message><source>Choose the folder…</source><translation>Επιλογή φακέλου…</translation></message>
<message><source>Exchange now</source><translation>Συγχρονισμός τώρα</translation></message>
<message><source>Stop sharing</source><translation>Διακοπή κοινής χρήσης</translation></message>
<message><source>This project is not shared.</source><translation>Το έργο δεν είναι κοινόχρηστο.</translation></message>
<message><source>Colleague</source><translation>Συνάδελφος</translation></message>
<message><source>Last heard from</source><translation>Τελευταία ενημέρωση</translation></message>
<message><source>SHARED FOLDER</source><translation>ΚΟΙΝΟΧΡΗΣΤΟΣ ΦΑΚΕΛΟΣ</translation></message>
<message><source>A SINGLE COPY</source><translation>ΜΕΜΟΝΩΜΕΝΟ ΑΝΤΙΓΡΑΦΟ</translation></message>
<message><source>Last exchange: {time}</source><translation>Τελευταίος συγχρονισμός: {time}</translation></message>
<message><source>Agreement</source><translation>Συμφωνία</translation></message>
<message><source>Sharing</source><translation>Κοινή χρήση</translation></message>
<message><source>Counting…</source><translation>Καταμέτρηση…</translation></message>
<message><source>Counting</source><translation>Καταμέτρηση</translation></message>
<message><source>You changed this sentence on two machines. The other version ({status}) has: {differences}</source><translation>Αλλάξατε την πρόταση σε δύο υπολογιστές. Η άλλη εκδοχή ({status}) έχει: {differences}</translation></message>
<message><source>Keep this one</source><translation>Διατήρηση αυτής</translation></message>
<message><source>Take the other</source><translation>Επιλογή της άλλης</translation></message>
<message><source>choice between two versions</source><translation>επιλογή μεταξύ δύο εκδοχών</translation></message>
<message><source>Dashed arcs are a machine's, and amber marks its doubts. Press Tab, or click any word.</source><translation>Τα διακεκομμένα τόξα είναι της μηχανής, και το πορτοκαλί δείχνει τις αμφιβολίες της. Πατήστε Tab ή κάντε κλικ σε μια λέξη.</translation></message>
<message><source>The word's alternatives are on the right. Press 1 to take the first, or click a relation.</source><translation>Δεξιά είναι οι εναλλακτικές της λέξης. Πατήστε 1 για την πρώτη ή κάντε κλικ σε μια σχέση.</translation></message>
<message><source>Now change a head: click a word, then click the word that it should depend on.</source><translation>Αλλάξτε τώρα μια κεφαλή: κλικ σε μια λέξη και μετά στη λέξη από την οποία εξαρτάται.</translation></message>
<message><source>When the tree is right, press Enter to confirm it and go on.</source><translation>Όταν το δέντρο είναι σωστό, πατήστε Enter για επιβεβαίωση και συνέχεια.</translation></message>
<message><source>That is the whole job. The File menu opens your own text and exports it; F1 lists the keys.</source><translation>Αυτό ήταν όλο. Από το μενού Αρχείο ανοίγετε και εξάγετε δικό σας κείμενο· το F1 δείχνει τα πλήκτρα.</translation></message>
<message><source>Next</source><translation>Επόμενο</translation></message>
<message><source>End the tour</source><translation>Τέλος ξενάγησης</translation></message>
<message><source>Take the tour</source><translation>Ξενάγηση</translation></message>
<message><source>Every edit is saved at once, and {key} takes it back, even after a restart. Try it.</source><translation>Κάθε αλλαγή αποθηκεύεται αμέσως, και το {key} την αναιρεί, ακόμη και μετά από επανεκκίνηση. Δοκιμάστε το.</translation></message>
<message><source>The sentence is no longer open.</source><translation>Η πρόταση δεν είναι πια ανοιχτή.</translation></message>
<message><source>Enter saves  ·  Esc cancels</source><translation>Enter αποθήκευση  ·  Esc άκυρο</translation></message>
<message><source>“{typed}” was not saved. {cause}</source><translation>Το «{typed}» δεν αποθηκεύτηκε. {cause}</translation></message>
<message><source>The sentence's words have changed meanwhile.</source><translation>Οι λέξεις της πρότασης άλλαξαν στο μεταξύ.</translation></message>
<message><source>Stop it and quit</source><translation>Διακοπή και έξοδος</translation></message>
<message><source>Let it finish</source><translation>Να ολοκληρωθεί</translation></message>
<message><source>Go to {page}</source><translation>Μετάβαση: {page}</translation></message>
<message><source>{a}: it is larger than {b} MB, the limit. Divide it.</source><extracomment>message</extracomment><translation>{a}: ξεπερνά το όριο των {b} MB. Χωρίστε το.</translation></message>
<message><source>UTF-8, UTF-16 or a Greek encoding</source><extracomment>message</extracomment><translation>UTF-8, UTF-16 ή ελληνική κωδικοποίηση</translation></message>
<message><source>{a}: this is not text in {b}, or it is damaged or cut off.</source><extracomment>message</extracomment><translation>{a}: δεν είναι κείμενο σε {b}, ή είναι κατεστραμμένο ή κομμένο.</translation></message>
<message><source>{a} already exists. Choose a new folder.</source><extracomment>message</extracomment><translation>Το {a} υπάρχει ήδη. Επιλέξτε νέο φάκελο.</translation></message>
<message><source>{a}: cannot be written ({b}).</source><extracomment>message</extracomment><translation>{a}: η εγγραφή απέτυχε ({b}).</translation></message>
<message><source>{a}: the model is damaged or incomplete ({b}).</source><extracomment>message</extracomment><translation>{a}: το μοντέλο είναι κατεστραμμένο ή ελλιπές ({b}).</translation></message>
<message><source>{a} is not a parser. Choose the folder that holds {b} or {c}.</source><extracomment>message</extracomment><translation>Το {a} δεν είναι αναλυτής. Επιλέξτε τον φάκελο που περιέχει το {b} ή το {c}.</translation></message>
<message><source>{a} was made by a newer kathdesk. Update kathdesk to use it.</source><extracomment>message</extracomment><translation>Το {a} δημιουργήθηκε από νεότερο kathdesk. Ενημερώστε το kathdesk για να το χρησιμοποιήσετε.</translation></message>
<message><source>{a}: the model is damaged. Its tensor {b} is missing or does not fit.</source><extracomment>message</extracomment><translation>{a}: το μοντέλο είναι κατεστραμμένο. Ο τανυστής {b} λείπει ή δεν ταιριάζει.</translation></message>
<message><source>{a}: the model is damaged. Its tensor {b} is not all numbers.</source><extracomment>message</extracomment><translation>{a}: το μοντέλο είναι κατεστραμμένο. Ο τανυστής {b} δεν περιέχει μόνο αριθμούς.</translation></message>
<message><source>{a}: the model's relations must include root and at least one other.</source><extracomment>message</extracomment><translation>{a}: οι σχέσεις του μοντέλου πρέπει να περιλαμβάνουν τη root και τουλάχιστον μία ακόμη.</translation></message>
<message><source>{a}: the model is damaged, and this file cannot be read.</source><extracomment>message</extracomment><translation>{a}: το μοντέλο είναι κατεστραμμένο, και το αρχείο αυτό δεν διαβάζεται.</translation></message>
<message><source>This computer has no device “{a}”. It has: {b}.</source><extracomment>message</extracomment><translation>Ο υπολογιστής δεν έχει συσκευή «{a}». Έχει: {b}.</translation></message>
<message><source>{a}: the encoder is damaged, and lacks the tensor {b}.</source><extracomment>message</extracomment><translation>{a}: ο κωδικοποιητής είναι κατεστραμμένος, και του λείπει ο τανυστής {b}.</translation></message>
<message><source>{a}: kathdesk needs an encoder of the BERT or RoBERTa kind.</source><extracomment>message</extracomment><translation>{a}: το kathdesk χρειάζεται κωδικοποιητή τύπου BERT ή RoBERTa.</translation></message>
<message><source>{a}: the tokenizer is missing, or belongs to another encoder.</source><extracomment>message</extracomment><translation>{a}: ο tokenizer λείπει ή ανήκει σε άλλον κωδικοποιητή.</translation></message>
<message><source>Training broke down: the loss is no longer a number. Try another seed.</source><extracomment>message</extracomment><translation>Η εκπαίδευση απέτυχε: η απώλεια δεν είναι πια αριθμός. Δοκιμάστε άλλο seed.</translation></message>
<message><source>{a} is a file. A model is a folder, or an id on the Hugging Face Hub.</source><extracomment>message</extracomment><translation>Το {a} είναι αρχείο. Ένα μοντέλο είναι φάκελος ή κωδικός στο Hugging Face Hub.</translation></message>
<message><source>{a}: there is no such model folder.</source><extracomment>message</extracomment><translation>{a}: δεν υπάρχει τέτοιος φάκελος μοντέλου.</translation></message>
<message><source>The disk of {a} has {b} MB free; {c} MB are needed.</source><extracomment>message</extracomment><translation>Ο δίσκος του {a} έχει {b} MB ελεύθερα· χρειάζονται {c} MB.</translation></message>
<message><source>The download of {a} was cut short. Try again.</source><extracomment>message</extracomment><translation>Η λήψη του {a} διακόπηκε. Δοκιμάστε ξανά.</translation></message>
<message><source>{a} cannot be downloaded: {b}</source><extracomment>message</extracomment><translation>Η λήψη του {a} απέτυχε: {b}</translation></message>
<message><source>it is not a folder here, and the Hub has no such model or refuses access to it (HTTP {a}).</source><extracomment>message</extracomment><translation>δεν είναι τοπικός φάκελος, και το Hub δεν έχει τέτοιο μοντέλο ή αρνείται την πρόσβαση (HTTP {a}).</translation></message>
<message><source>the Hugging Face Hub cannot be reached ({a}).</source><extracomment>message</extracomment><translation>δεν υπάρχει σύνδεση με το Hugging Face Hub ({a}).</translation></message>
<message><source>word {a}: {b}</source><extracomment>message</extracomment><translation>λέξη {a}: {b}</translation></message>
<message><source>word {a}: This word has no {b}.</source><extracomment>message</extracomment><translation>λέξη {a}: Η λέξη δεν έχει {b}.</translation></message>
<message><source>word {a}: The relation root belongs on the root word, and only there.</source><extracomment>message</extracomment><translation>λέξη {a}: Η σχέση root ανήκει στη ρίζα, και μόνο σε αυτήν.</translation></message>
<message><source> {a} more sentences have faults.</source><extracomment>message</extracomment><translation> Σφάλματα έχουν και άλλες {a} προτάσεις.</translation></message>
<message><source>{a}, sentence {b}, {c}{d}</source><extracomment>message</extracomment><translation>{a}, πρόταση {b}, {c}{d}</translation></message>
<message><source>Training needs at least {a} sentences outside the test split, and was given {b}.</source><extracomment>message</extracomment><translation>Η εκπαίδευση χρειάζεται τουλάχιστον {a} προτάσεις εκτός του συνόλου test, και δόθηκαν {b}.</translation></message>
<message><source>Training needs different sentences, and these are repeats of the same few.</source><extracomment>message</extracomment><translation>Η εκπαίδευση χρειάζεται διαφορετικές προτάσεις, και αυτές είναι επαναλήψεις λίγων.</translation></message>
<message><source>The kathnlp recipe starts from a kathnlp model or an encoder such as XLM-R base.</source><extracomment>message</extracomment><translation>Η μέθοδος του kathnlp ξεκινά από μοντέλο kathnlp ή από κωδικοποιητή όπως το XLM-R base.</translation></message>
<message><source>{a} holds neither a parser nor an encoder.</source><extracomment>message</extracomment><translation>Το {a} δεν περιέχει ούτε αναλυτή ούτε κωδικοποιητή.</translation></message>
<message><source>There are no whole trees to learn from.</source><extracomment>message</extracomment><translation>Δεν υπάρχουν πλήρη δέντρα για εκπαίδευση.</translation></message>
<message><source>Doing sentences twice takes two people. Choose another, or set the share to 0.</source><extracomment>message</extracomment><translation>Η διπλή επισημείωση θέλει δύο άτομα. Προσθέστε άλλο ένα ή ορίστε το ποσοστό σε 0.</translation></message>
<message><source>the disk is full. Free some space and try again</source><extracomment>message</extracomment><translation>ο δίσκος είναι γεμάτος. Ελευθερώστε χώρο και δοκιμάστε ξανά</translation></message>
<message><source>the file or its folder is read-only. Copy it to a folder of your own</source><extracomment>message</extracomment><translation>το αρχείο ή ο φάκελός του είναι μόνο για ανάγνωση. Αντιγράψτε το σε δικό σας φάκελο</translation></message>
<message><source>it cannot be opened. Check that its folder is not read-only</source><extracomment>message</extracomment><translation>δεν ανοίγει. Ελέγξτε μήπως ο φάκελός του είναι μόνο για ανάγνωση</translation></message>
<message><source>another program is writing to it. Try again in a moment</source><extracomment>message</extracomment><translation>άλλο πρόγραμμα γράφει σε αυτό. Δοκιμάστε ξανά σε λίγο</translation></message>
<message><source>the file is damaged. Restore a backup from the File menu</source><extracomment>message</extracomment><translation>το αρχείο είναι κατεστραμμένο. Επαναφέρετε αντίγραφο ασφαλείας από το μενού Αρχείο</translation></message>
<message><source>this is not a kathdesk project, or it is damaged</source><extracomment>message</extracomment><translation>δεν είναι έργο του kathdesk, ή είναι κατεστραμμένο</translation></message>
<message><source>the disk reported an error, or is full</source><extracomment>message</extracomment><translation>ο δίσκος ανέφερε σφάλμα ή είναι γεμάτος</translation></message>
<message><source>{a}: there is no such project.</source><extracomment>message</extracomment><translation>{a}: δεν υπάρχει τέτοιο έργο.</translation></message>
<message><source>{a}: {b}.</source><extracomment>message</extracomment><translation>{a}: {b}.</translation></message>
<message><source>{a} was moved, replaced or deleted while open. Open it again, or restore a backup from the File menu.</source><extracomment>message</extracomment><translation>Το {a} μετακινήθηκε, αντικαταστάθηκε ή διαγράφηκε ενώ ήταν ανοιχτό. Ανοίξτε το ξανά ή επαναφέρετε αντίγραφο ασφαλείας από το μενού Αρχείο.</translation></message>
<message><source>{a} was made by a newer kathdesk. Update kathdesk to open it.</source><extracomment>message</extracomment><translation>Το {a} δημιουργήθηκε από νεότερο kathdesk. Ενημερώστε το kathdesk για να το ανοίξετε.</translation></message>
<message><source>{a} is the name of a project. Choose another name for the export.</source><extracomment>message</extracomment><translation>Το {a} είναι όνομα έργου. Διαλέξτε άλλο όνομα για την εξαγωγή.</translation></message>
<message><source>{a} was imported, and is never changed. Choose another name for the export.</source><extracomment>message</extracomment><translation>Το {a} έχει εισαχθεί και δεν αλλάζει ποτέ. Διαλέξτε άλλο όνομα για την εξαγωγή.</translation></message>
<message><source>{a} has no layer “{b}”. It has: {c}.</source><extracomment>message</extracomment><translation>Το {a} δεν έχει στρώμα «{b}». Έχει: {c}.</translation></message>
<message><source>not in this layer</source><extracomment>message</extracomment><translation>εκτός αυτού του στρώματος</translation></message>
<message><source>“{a}” cannot be the name of this layer. Choose another.</source><extracomment>message</extracomment><translation>Το «{a}» δεν μπορεί να είναι όνομα αυτού του στρώματος. Διαλέξτε άλλο.</translation></message>
<message><source>“{a}” is a person's layer. Import as confirmed work, or choose another name.</source><extracomment>message</extracomment><translation>Το «{a}» είναι στρώμα ατόμου. Εισαγάγετε ως επιβεβαιωμένη εργασία ή διαλέξτε άλλο όνομα.</translation></message>
<message><source>{a} is damaged, or was not copied whole. Nothing of it was merged.</source><extracomment>message</extracomment><translation>Το {a} είναι κατεστραμμένο ή δεν αντιγράφηκε ολόκληρο. Τίποτα από αυτό δεν συγχωνεύτηκε.</translation></message>
<message><source>The sample is for practice. Start a new project, and merge {a} there.</source><extracomment>message</extracomment><translation>Το δείγμα είναι για εξάσκηση. Ξεκινήστε νέο έργο και συγχωνεύστε εκεί το {a}.</translation></message>
<message><source>{a} is the sample, whose sentences are invented. Nothing was merged.</source><extracomment>message</extracomment><translation>Το {a} είναι το δείγμα, με επινοημένες προτάσεις. Τίποτα δεν συγχωνεύτηκε.</translation></message>
<message><source>{a} is damaged, or was not copied whole. Nothing was merged.</source><extracomment>message</extracomment><translation>Το {a} είναι κατεστραμμένο ή δεν αντιγράφηκε ολόκληρο. Τίποτα δεν συγχωνεύτηκε.</translation></message>
<message><source>{a} was made by a newer kathdesk. Update kathdesk to read it.</source><extracomment>message</extracomment><translation>Το {a} δημιουργήθηκε από νεότερο kathdesk. Ενημερώστε το kathdesk για να το διαβάσετε.</translation></message>
<message><source>{a} unpacks to over {b} GB, which is the limit.</source><extracomment>message</extracomment><translation>Το {a} αποσυμπιεσμένο ξεπερνά το όριο των {b} GB.</translation></message>
<message><source>{a} is damaged, or has not finished syncing.</source><extracomment>message</extracomment><translation>Το {a} είναι κατεστραμμένο ή δεν έχει συγχρονιστεί ακόμη.</translation></message>
<message><source>The shared folder {a} is not there. Your work is safe on this computer.</source><extracomment>message</extracomment><translation>Ο κοινόχρηστος φάκελος {a} δεν βρέθηκε. Η εργασία σας είναι ασφαλής σε αυτόν τον υπολογιστή.</translation></message>
<message><source>{a} has no sentence in common with this project.</source><extracomment>message</extracomment><translation>Το {a} δεν έχει καμία κοινή πρόταση με αυτό το έργο.</translation></message>
<message><source>The note is empty.</source><extracomment>message</extracomment><translation>Η σημείωση είναι κενή.</translation></message>
<message><source>fails the UD validator</source><extracomment>message</extracomment><translation>άκυρη κατά UD</translation></message>
<message><source>it is empty</source><extracomment>message</extracomment><translation>είναι κενό</translation></message>
<message><source>{a} has no sentence that is ready for release ({b}).</source><extracomment>message</extracomment><translation>Το {a} δεν έχει πρόταση έτοιμη για έκδοση ({b}).</translation></message>
<message><source>This is the last sentence of its document, so there is none to join it with.</source><extracomment>message</extracomment><translation>Αυτή είναι η τελευταία πρόταση του εγγράφου της, οπότε δεν υπάρχει επόμενη για ένωση.</translation></message>
<message><source>“{a}” cannot be a person's name. Choose another.</source><extracomment>message</extracomment><translation>Το «{a}» δεν μπορεί να είναι όνομα ατόμου. Διαλέξτε άλλο.</translation></message>
<message><source>Not confirmed. Word {a}, {b}: {c}</source><extracomment>message</extracomment><translation>Δεν επιβεβαιώθηκε. Λέξη {a}, {b}: {c}</translation></message>
<message><source>case ({a} against {b})</source><extracomment>message</extracomment><translation>πτώση ({a} έναντι {b})</translation></message>
<message><source>case ({a} against {b}) and {c}</source><extracomment>message</extracomment><translation>πτώση ({a} έναντι {b}) και {c}</translation></message>
<message><source>gender ({a} against {b})</source><extracomment>message</extracomment><translation>γένος ({a} έναντι {b})</translation></message>
<message><source>gender ({a} against {b}) and {c}</source><extracomment>message</extracomment><translation>γένος ({a} έναντι {b}) και {c}</translation></message>
<message><source>number ({a} against {b})</source><extracomment>message</extracomment><translation>αριθμό ({a} έναντι {b})</translation></message>
<message><source>number ({a} against {b}) and {c}</source><extracomment>message</extracomment><translation>αριθμό ({a} έναντι {b}) και {c}</translation></message>
<message><source>It does not agree with “{a}” in {b}.</source><extracomment>message</extracomment><translation>Δεν συμφωνεί με το «{a}» σε {b}.</translation></message>
<message><source>“{a}” already has the subject “{b}”.</source><extracomment>message</extracomment><translation>Το «{a}» έχει ήδη υποκείμενο το «{b}».</translation></message>
<message><source>This Greek word holds the Latin “{a}”.</source><extracomment>message</extracomment><translation>Η ελληνική αυτή λέξη περιέχει το λατινικό «{a}».</translation></message>
<message><source>This Greek word holds the foreign “{a}”.</source><extracomment>message</extracomment><translation>Η ελληνική αυτή λέξη περιέχει το ξένο «{a}».</translation></message>
<message><source>The sentence has no tree yet.</source><extracomment>message</extracomment><translation>Η πρόταση δεν έχει ακόμη δέντρο.</translation></message>
<message><source>The text has a space after this word, but the word says SpaceAfter=No.</source><extracomment>message</extracomment><translation>Το κείμενο έχει κενό μετά τη λέξη, αλλά η λέξη δηλώνει SpaceAfter=No.</translation></message>
<message><source>The spaces in the text do not match the words.</source><extracomment>message</extracomment><translation>Τα κενά του κειμένου δεν ταιριάζουν με τις λέξεις.</translation></message>
<message><source>The validator cannot read this sentence ({a}).</source><extracomment>message</extracomment><translation>Ο έλεγχος εγκυρότητας δεν μπορεί να διαβάσει την πρόταση ({a}).</translation></message>
<message><source>A comment is not in the standard Unicode form (NFC).</source><extracomment>message</extracomment><translation>Ένα σχόλιο δεν είναι στην τυπική μορφή Unicode (NFC).</translation></message>
<message><source>“{a}” is not among the project's labels.</source><extracomment>message</extracomment><translation>Το «{a}» δεν ανήκει στις ετικέτες του έργου.</translation></message>
<message><source>This word hangs under “{head_form}”, which is {head_deprel} and takes no such dependent. Attach it to the content word.</source><extracomment>message</extracomment><translation>Η λέξη εξαρτάται από το «{head_form}», που είναι {head_deprel} και δεν δέχεται τέτοια εξάρτηση. Συνδέστε τη με τη λέξη περιεχομένου.</translation></message>
<message><source>A field of this word has a space where none may stand.</source><extracomment>message</extracomment><translation>Ένα πεδίο της λέξης έχει κενό εκεί όπου δεν επιτρέπεται.</translation></message>
<message><source>The enhanced arcs are out of order, or one is repeated.</source><extracomment>message</extracomment><translation>Τα εμπλουτισμένα τόξα δεν είναι στη σειρά, ή κάποιο επαναλαμβάνεται.</translation></message>
<message><source>The features are not in alphabetical order, or a value is repeated.</source><extracomment>message</extracomment><translation>Τα χαρακτηριστικά δεν είναι σε αλφαβητική σειρά, ή κάποια τιμή επαναλαμβάνεται.</translation></message>
<message><source>“{deps}” is not a list of enhanced arcs such as 3:obj|5:nsubj.</source><extracomment>message</extracomment><translation>Το «{deps}» δεν είναι λίστα εμπλουτισμένων τόξων όπως 3:obj|5:nsubj.</translation></message>
<message><source>“{deprel}” is not a relation of Universal Dependencies.</source><extracomment>message</extracomment><translation>Το «{deprel}» δεν είναι σχέση των Universal Dependencies.</translation></message>
<message><source>In the enhanced arcs, head 0 and the relation “root” go together.</source><extracomment>message</extracomment><translation>Στα εμπλουτισμένα τόξα, η κεφαλή 0 και η σχέση «root» πάνε μαζί.</translation></message>
<message><source>The relation “root” belongs to the root, and to no other word.</source><extracomment>message</extracomment><translation>Η σχέση «root» ανήκει στη ρίζα και σε καμία άλλη λέξη.</translation></message>
<message><source>SpaceAfter belongs to written tokens, not to empty nodes or the words inside a token.</source><extracomment>message</extracomment><translation>Το SpaceAfter ανήκει στις γραπτές μονάδες, όχι σε κενούς κόμβους ή στις λέξεις μέσα σε μια μονάδα.</translation></message>
<message><source>This word is not in the standard Unicode form (NFC).</source><extracomment>message</extracomment><translation>Η λέξη δεν είναι στην τυπική μορφή Unicode (NFC).</translation></message>
<message><source>A multiword token cannot hold a space.</source><extracomment>message</extracomment><translation>Μια πολυλεκτική μονάδα δεν μπορεί να περιέχει κενό.</translation></message>
<message><source>A multiword token has a form and MISC only. Its words carry the labels.</source><extracomment>message</extracomment><translation>Μια πολυλεκτική μονάδα έχει μόνο τύπο και MISC. Τις ετικέτες τις φέρουν οι λέξεις της.</translation></message>
<message><source>An empty node has enhanced arcs only, and no head or relation.</source><extracomment>message</extracomment><translation>Ο κενός κόμβος έχει μόνο εμπλουτισμένα τόξα, χωρίς κεφαλή ή σχέση.</translation></message>
<message><source>“{upos}” is not a tag of Universal Dependencies.</source><extracomment>message</extracomment><translation>Το «{upos}» δεν είναι μέρος του λόγου των Universal Dependencies.</translation></message>
<message><source>“{feats}” is not a list of features such as Case=Gen|Number=Sing.</source><extracomment>message</extracomment><translation>Το «{feats}» δεν είναι λίστα χαρακτηριστικών όπως Case=Gen|Number=Sing.</translation></message>
<message><source>In “{feats}”, each value must start with a capital or a digit.</source><extracomment>message</extracomment><translation>Στο «{feats}», κάθε τιμή πρέπει να αρχίζει με κεφαλαίο ή ψηφίο.</translation></message>
<message><source>A feature is given twice in “{feats}”.</source><extracomment>message</extracomment><translation>Ένα χαρακτηριστικό δίνεται δύο φορές στο «{feats}».</translation></message>
<message><source>An enhanced arc leads from this word to itself.</source><extracomment>message</extracomment><translation>Ένα εμπλουτισμένο τόξο οδηγεί από τη λέξη στον εαυτό της.</translation></message>
<message><source>“{deps}” holds a relation that Universal Dependencies does not have.</source><extracomment>message</extracomment><translation>Το «{deps}» περιέχει σχέση που δεν υπάρχει στις Universal Dependencies.</translation></message>
<message><source>An enhanced arc in “{deps}” comes from a word that is not in the sentence.</source><extracomment>message</extracomment><translation>Ένα εμπλουτισμένο τόξο στο «{deps}» ξεκινά από λέξη που δεν υπάρχει στην πρόταση.</translation></message>
<message><source>SpaceAfter can only be No.</source><extracomment>message</extracomment><translation>Το SpaceAfter μπορεί να είναι μόνο No.</translation></message>
<message><source>The text has no space after this word, so it needs SpaceAfter=No.</source><extracomment>message</extracomment><translation>Το κείμενο δεν έχει κενό μετά τη λέξη, άρα χρειάζεται SpaceAfter=No.</translation></message>
<message><source>The sentence's text does not have “{form}” at this place.</source><extracomment>message</extracomment><translation>Το κείμενο της πρότασης δεν έχει «{form}» σε αυτή τη θέση.</translation></message>
<message><source>A {upos} should have the feature PronType.</source><extracomment>message</extracomment><translation>Μια λέξη {upos} πρέπει να έχει το χαρακτηριστικό PronType.</translation></message>
<message><source>A finite verb should have the feature Mood.</source><extracomment>message</extracomment><translation>Ένα παρεμφατικό ρήμα πρέπει να έχει το χαρακτηριστικό Mood.</translation></message>
<message><source>The first word of a fixed expression should have the feature ExtPos.</source><extracomment>message</extracomment><translation>Η πρώτη λέξη παγιωμένης έκφρασης πρέπει να έχει το χαρακτηριστικό ExtPos.</translation></message>
<message><source>A det must be a DET or a PRON, and this word is tagged {upos}.</source><extracomment>message</extracomment><translation>Η σχέση det απαιτεί DET ή PRON, ενώ η λέξη είναι {upos}.</translation></message>
<message><source>A nummod must be a NUM, and this word is tagged {upos}.</source><extracomment>message</extracomment><translation>Η σχέση nummod απαιτεί NUM, ενώ η λέξη είναι {upos}.</translation></message>
<message><source>An advmod must be an ADV, and this word is tagged {upos}.</source><extracomment>message</extracomment><translation>Η σχέση advmod απαιτεί ADV, ενώ η λέξη είναι {upos}.</translation></message>
<message><source>An expl must be a PRON, and this word is tagged {upos}.</source><extracomment>message</extracomment><translation>Η σχέση expl απαιτεί PRON, ενώ η λέξη είναι {upos}.</translation></message>
<message><source>An aux must be an AUX, and this word is tagged {upos}.</source><extracomment>message</extracomment><translation>Η σχέση aux απαιτεί AUX, ενώ η λέξη είναι {upos}.</translation></message>
<message><source>A cop must be an AUX, a PRON or a DET, and this word is tagged {upos}.</source><extracomment>message</extracomment><translation>Η σχέση cop απαιτεί AUX, PRON ή DET, ενώ η λέξη είναι {upos}.</translation></message>
<message><source>A word tagged {upos} cannot be a case marker.</source><extracomment>message</extracomment><translation>Μια λέξη {upos} δεν μπορεί να έχει σχέση case.</translation></message>
<message><source>A word tagged {upos} cannot be a mark.</source><extracomment>message</extracomment><translation>Μια λέξη {upos} δεν μπορεί να έχει σχέση mark.</translation></message>
<message><source>A word tagged {upos} cannot be a cc.</source><extracomment>message</extracomment><translation>Μια λέξη {upos} δεν μπορεί να έχει σχέση cc.</translation></message>
<message><source>A punct must be a PUNCT, and this word is tagged {upos}.</source><extracomment>message</extracomment><translation>Η σχέση punct απαιτεί PUNCT, ενώ η λέξη είναι {upos}.</translation></message>
<message><source>A PUNCT takes the relation punct, not {deprel}.</source><extracomment>message</extracomment><translation>Ένα PUNCT παίρνει τη σχέση punct, όχι {deprel}.</translation></message>
<message><source>The parts of a name are joined by flat, not by fixed.</source><extracomment>message</extracomment><translation>Τα μέρη ενός ονόματος συνδέονται με flat, όχι με fixed.</translation></message>
<message><source>The relation {deprel} runs left to right: the first word is the head.</source><extracomment>message</extracomment><translation>Η σχέση {deprel} πηγαίνει από αριστερά προς τα δεξιά: κεφαλή είναι η πρώτη λέξη.</translation></message>
<message><source>This word has more than one subject.</source><extracomment>message</extracomment><translation>Η λέξη έχει περισσότερα από ένα υποκείμενα.</translation></message>
<message><source>This word has more than one obj. One may be iobj or obl.</source><extracomment>message</extracomment><translation>Η λέξη έχει περισσότερα από ένα obj. Το ένα ίσως είναι iobj ή obl.</translation></message>
<message><source>Under the nominal “{head_form}” the relation is nmod, not obl.</source><extracomment>message</extracomment><translation>Με κεφαλή το όνομα «{head_form}» η σχέση είναι nmod, όχι obl.</translation></message>
<message><source>The head of an orphan is normally a conj.</source><extracomment>message</extracomment><translation>Η κεφαλή ενός orphan είναι κανονικά conj.</translation></message>
<message><source>This word hangs under “{head_form}”, which is {head_deprel} and takes no such dependent. Attach it to the first word of the expression.</source><extracomment>message</extracomment><translation>Η λέξη εξαρτάται από το «{head_form}», που είναι {head_deprel} και δεν δέχεται τέτοια εξάρτηση. Συνδέστε τη με την πρώτη λέξη της έκφρασης.</translation></message>
<message><source>This word hangs under “{head_form}”, which is {head_deprel} and takes no such dependent. Attach it to the first part of the word.</source><extracomment>message</extracomment><translation>Η λέξη εξαρτάται από το «{head_form}», που είναι {head_deprel} και δεν δέχεται τέτοια εξάρτηση. Συνδέστε τη με το πρώτο μέρος της λέξης.</translation></message>
<message><source>Another word stands inside this fixed expression.</source><extracomment>message</extracomment><translation>Μέσα στην παγιωμένη έκφραση παρεμβάλλεται άλλη λέξη.</translation></message>
<message><source>The parts joined by goeswith must stand next to each other.</source><extracomment>message</extracomment><translation>Τα μέρη που συνδέονται με goeswith πρέπει να είναι διαδοχικά.</translation></message>
<message><source>Parts with no space between them are one word: merge them.</source><extracomment>message</extracomment><translation>Μέρη χωρίς κενό ανάμεσά τους είναι μία λέξη: ενώστε τα.</translation></message>
<message><source>The first of the parts joined by goeswith needs the feature Typo=Yes.</source><extracomment>message</extracomment><translation>Το πρώτο από τα μέρη που συνδέονται με goeswith χρειάζεται Typo=Yes.</translation></message>
<message><source>Only the first of the parts joined by goeswith has a lemma.</source><extracomment>message</extracomment><translation>Μόνο το πρώτο από τα μέρη που συνδέονται με goeswith έχει λήμμα.</translation></message>
<message><source>The later parts joined by goeswith are tagged X.</source><extracomment>message</extracomment><translation>Τα επόμενα μέρη που συνδέονται με goeswith παίρνουν X.</translation></message>
<message><source>Only the first of the parts joined by goeswith has features.</source><extracomment>message</extracomment><translation>Μόνο το πρώτο από τα μέρη που συνδέονται με goeswith έχει χαρακτηριστικά.</translation></message>
<message><source>This punctuation mark makes other arcs cross.</source><extracomment>message</extracomment><translation>Αυτό το σημείο στίξης κάνει άλλα τόξα να τέμνονται.</translation></message>
<message><source>The arc of this punctuation mark crosses another.</source><extracomment>message</extracomment><translation>Το τόξο αυτού του σημείου στίξης τέμνει άλλο.</translation></message>
<message><source>The sentence has no sent_id.</source><extracomment>message</extracomment><translation>Η πρόταση δεν έχει sent_id.</translation></message>
<message><source>The sent_id must be one word, with no spaces.</source><extracomment>message</extracomment><translation>Το sent_id πρέπει να είναι μία λέξη, χωρίς κενά.</translation></message>
<message><source>The sentence has more than one sent_id.</source><extracomment>message</extracomment><translation>Η πρόταση έχει περισσότερα από ένα sent_id.</translation></message>
<message><source>An earlier sentence has the same sent_id.</source><extracomment>message</extracomment><translation>Μια προηγούμενη πρόταση έχει το ίδιο sent_id.</translation></message>
<message><source>The sent_id has too many slashes.</source><extracomment>message</extracomment><translation>Το sent_id έχει περισσότερες καθέτους από όσες επιτρέπονται.</translation></message>
<message><source>The sentence has no text comment.</source><extracomment>message</extracomment><translation>Η πρόταση δεν έχει σχόλιο text.</translation></message>
<message><source>The sentence's text comment is empty.</source><extracomment>message</extracomment><translation>Το σχόλιο text της πρότασης είναι κενό.</translation></message>
<message><source>The sentence has more than one text comment.</source><extracomment>message</extracomment><translation>Η πρόταση έχει περισσότερα από ένα σχόλια text.</translation></message>
<message><source>The sentence's text ends in a space.</source><extracomment>message</extracomment><translation>Το κείμενο της πρότασης τελειώνει με κενό.</translation></message>
<message><source>The sentence's text goes on after its last word.</source><extracomment>message</extracomment><translation>Το κείμενο της πρότασης συνεχίζεται μετά την τελευταία λέξη της.</translation></message>
<message><source>NoSpaceAfter=Yes is written SpaceAfter=No.</source><extracomment>message</extracomment><translation>Το NoSpaceAfter=Yes γράφεται SpaceAfter=No.</translation></message>
<message><source>The sentence has more than one newdoc comment.</source><extracomment>message</extracomment><translation>Η πρόταση έχει περισσότερα από ένα σχόλια newdoc.</translation></message>
<message><source>The sentence has more than one newpar comment.</source><extracomment>message</extracomment><translation>Η πρόταση έχει περισσότερα από ένα σχόλια newpar.</translation></message>
<message><source>A paragraph starts here, but the sentence before ends in SpaceAfter=No.</source><extracomment>message</extracomment><translation>Εδώ αρχίζει παράγραφος, αλλά η προηγούμενη πρόταση τελειώνει με SpaceAfter=No.</translation></message>
<message><source>The enhanced arcs do not reach every word from the root.</source><extracomment>message</extracomment><translation>Τα εμπλουτισμένα τόξα δεν φτάνουν από τη ρίζα σε κάθε λέξη.</translation></message>
<message><source>Either every sentence of a file has enhanced arcs, or none has.</source><extracomment>message</extracomment><translation>Εμπλουτισμένα τόξα έχουν είτε όλες οι προτάσεις ενός αρχείου είτε καμία.</translation></message>
<message><source>{a}: the file holds no sentences.</source><extracomment>message</extracomment><translation>{a}: το αρχείο δεν περιέχει προτάσεις.</translation></message>
<message><source>{a}, line {b}: the last sentence has no words. The file seems cut off.</source><extracomment>message</extracomment><translation>{a}, γραμμή {b}: η τελευταία πρόταση δεν έχει λέξεις. Το αρχείο μοιάζει κομμένο.</translation></message>
<message><source>{a}, line {b}</source><extracomment>message</extracomment><translation>{a}, γραμμή {b}</translation></message>
<message><source> Columns must be separated by tabs.</source><extracomment>message</extracomment><translation> Οι στήλες πρέπει να χωρίζονται με στηλοθέτες (tab).</translation></message>
<message><source>{a}: a word needs {b} columns, and this line has {c}.{d}</source><extracomment>message</extracomment><translation>{a}: μια λέξη χρειάζεται {b} στήλες, και η γραμμή έχει {c}.{d}</translation></message>
<message><source>{a}: “{b}” is not a word number.</source><extracomment>message</extracomment><translation>{a}: το «{b}» δεν είναι αριθμός λέξης.</translation></message>
<message><source>{a}: word {b} should come next, not {c}.</source><extracomment>message</extracomment><translation>{a}: έπρεπε να ακολουθεί η λέξη {b}, όχι η {c}.</translation></message>
<message><source>{a}: this sentence has no words.</source><extracomment>message</extracomment><translation>{a}: η πρόταση δεν έχει λέξεις.</translation></message>
<message><source>{a}: this sentence has {b} words, and the limit is {c}.</source><extracomment>message</extracomment><translation>{a}: η πρόταση έχει {b} λέξεις, και το όριο είναι {c}.</translation></message>
<message><source>{a}: the sentence ends inside the multiword token {b}.</source><extracomment>message</extracomment><translation>{a}: η πρόταση τελειώνει μέσα στην πολυλεκτική μονάδα {b}.</translation></message>
<message><source>{a}: a sidecar file should list sentences, each with sent_id and tokens.</source><extracomment>message</extracomment><translation>{a}: το συνοδευτικό αρχείο πρέπει να απαριθμεί προτάσεις, καθεμία με sent_id και tokens.</translation></message>
<message><source>{a} holds no CoNLL-U or JSONL files.</source><extracomment>message</extracomment><translation>Το {a} δεν περιέχει αρχεία CoNLL-U ή JSONL.</translation></message>
<message><source>{a} has a file larger than {b} MB, the limit.</source><extracomment>message</extracomment><translation>Το {a} έχει αρχείο που ξεπερνά το όριο των {b} MB.</translation></message>
<message><source>The Hugging Face Hub has no public dataset {a}.</source><extracomment>message</extracomment><translation>Το Hugging Face Hub δεν έχει δημόσιο σύνολο δεδομένων {a}.</translation></message>
<message><source>{a} could not be downloaded ({b}). Check the connection, or download it in a browser and import the folder.</source><extracomment>message</extracomment><translation>Η λήψη του {a} απέτυχε ({b}). Ελέγξτε τη σύνδεση, ή κατεβάστε το με πρόγραμμα περιήγησης και εισαγάγετε τον φάκελο.</translation></message>
<message><source>a PDF. Save its text as TXT or DOCX</source><extracomment>message</extracomment><translation>PDF. Αποθηκεύστε το κείμενό του ως TXT ή DOCX</translation></message>
<message><source>an old or password-protected Office file. Save it as plain DOCX or XLSX</source><extracomment>message</extracomment><translation>παλιό ή κλειδωμένο αρχείο του Office. Αποθηκεύστε το ως απλό DOCX ή XLSX</translation></message>
<message><source>an RTF file. Save it as DOCX or TXT</source><extracomment>message</extracomment><translation>αρχείο RTF. Αποθηκεύστε το ως DOCX ή TXT</translation></message>
<message><source>a project or another database, not a text. To bring in a project's work, merge it</source><extracomment>message</extracomment><translation>έργο ή άλλη βάση δεδομένων, όχι κείμενο. Για να φέρετε την εργασία ενός έργου, συγχωνεύστε το</translation></message>
<message><source>a compressed file. Unpack it first</source><extracomment>message</extracomment><translation>συμπιεσμένο αρχείο. Αποσυμπιέστε το πρώτα</translation></message>
<message><source>a picture. Run OCR on it first</source><extracomment>message</extracomment><translation>εικόνα. Περάστε την πρώτα από OCR</translation></message>
<message><source>{a}: this is {b}.</source><extracomment>message</extracomment><translation>{a}: είναι {b}.</translation></message>
<message><source>{a}: this is not a Word or Excel file, or it is damaged.</source><extracomment>message</extracomment><translation>{a}: δεν είναι αρχείο Word ή Excel, ή είναι κατεστραμμένο.</translation></message>
<message><source>{a}: it unpacks to more than {b} MB, the limit.</source><extracomment>message</extracomment><translation>{a}: αποσυμπιεσμένο ξεπερνά το όριο των {b} MB.</translation></message>
<message><source>Save it as DOCX or XLSX</source><extracomment>message</extracomment><translation>Αποθηκεύστε το ως DOCX ή XLSX</translation></message>
<message><source>Unpack it, and import the folder</source><extracomment>message</extracomment><translation>Αποσυμπιέστε το και εισαγάγετε τον φάκελο</translation></message>
<message><source>{a}: this archive is not a Word or Excel file. {b}.</source><extracomment>message</extracomment><translation>{a}: το συμπιεσμένο αυτό αρχείο δεν είναι Word ή Excel. {b}.</translation></message>
<message><source>{a}: the file is damaged or cut off. Open it and save it again.</source><extracomment>message</extracomment><translation>{a}: το αρχείο είναι κατεστραμμένο ή κομμένο. Ανοίξτε το και αποθηκεύστε το ξανά.</translation></message>
<message><source>{a}: it holds more than {b} characters, the limit. Divide it.</source><extracomment>message</extracomment><translation>{a}: ξεπερνά το όριο των {b} χαρακτήρων. Χωρίστε το.</translation></message>
<message><source>{a}: this folder holds no CoNLL-U, JSONL, TXT or DOCX files.</source><extracomment>message</extracomment><translation>{a}: ο φάκελος δεν περιέχει αρχεία CoNLL-U, JSONL, TXT ή DOCX.</translation></message>
<message><source>{a}: there is no text in it.</source><extracomment>message</extracomment><translation>{a}: δεν περιέχει κείμενο.</translation></message>
<message><source>{a}: it has more than {b} cells, the limit.</source><extracomment>message</extracomment><translation>{a}: ξεπερνά το όριο των {b} κελιών.</translation></message>
<message><source>{a}, line {b}: a cell's quotation marks do not pair up.</source><extracomment>message</extracomment><translation>{a}, γραμμή {b}: τα εισαγωγικά ενός κελιού δεν κλείνουν.</translation></message>
<message><source>{a}: {b}_sent_ids should be a list of sentence ids.</source><extracomment>message</extracomment><translation>{a}: το {b}_sent_ids πρέπει να είναι λίστα κωδικών προτάσεων.</translation></message>
<message><source>{a}: there is no sheet “{b}”. It has {c}.</source><extracomment>message</extracomment><translation>{a}: δεν υπάρχει φύλλο «{b}». Υπάρχουν: {c}.</translation></message>
<message><source>{a}: no column holds Greek sentences. Name one (--column) of {b}.</source><extracomment>message</extracomment><translation>{a}: καμία στήλη δεν έχει ελληνικές προτάσεις. Επιλέξτε μία (--column) από τις: {b}.</translation></message>
<message><source>{a}: say which column holds the text (--column): {b}.</source><extracomment>message</extracomment><translation>{a}: επιλέξτε τη στήλη με το κείμενο (--column): {b}.</translation></message>
<message><source>{a}: there is no column “{b}”. It has {c}.</source><extracomment>message</extracomment><translation>{a}: δεν υπάρχει στήλη «{b}». Υπάρχουν: {c}.</translation></message>
<message><source>{a}, row {b}: it has {c} cells under {d} headings. Put quotation marks round a text that holds the separator.</source><extracomment>message</extracomment><translation>{a}, γραμμή {b}: έχει {c} κελιά κάτω από {d} επικεφαλίδες. Βάλτε σε εισαγωγικά το κείμενο που περιέχει το διαχωριστικό.</translation></message>
<message><source>{a}, line {b}: this is not valid JSON ({c}).</source><extracomment>message</extracomment><translation>{a}, γραμμή {b}: δεν είναι έγκυρο JSON ({c}).</translation></message>
<message><source>{a}, line {b}: this JSON is damaged or too deep to read.</source><extracomment>message</extracomment><translation>{a}, γραμμή {b}: το JSON είναι κατεστραμμένο ή έχει υπερβολικό βάθος.</translation></message>
<message><source>{a}, sentence {b}</source><extracomment>message</extracomment><translation>{a}, πρόταση {b}</translation></message>
<message><source>{a}: a sentence needs `tokens`, each with an `id` and a `form`.</source><extracomment>message</extracomment><translation>{a}: κάθε πρόταση χρειάζεται `tokens`, καθένα με `id` και `form`.</translation></message>
<message><source>the word numbers restart.</source><extracomment>message</extracomment><translation>η αρίθμηση των λέξεων ξαναρχίζει.</translation></message>
<message><source>{a}: {b}</source><extracomment>message</extracomment><translation>{a}: {b}</translation></message>
<message><source>The project's scheme</source><extracomment>message</extracomment><translation>Οι ετικέτες του έργου</translation></message>
<message><source>{a}: this is not valid YAML.</source><extracomment>message</extracomment><translation>{a}: δεν είναι έγκυρο YAML.</translation></message>
<message><source>{a}: an annotation scheme needs a section `ud` with `upos` and `deprel`.</source><extracomment>message</extracomment><translation>{a}: το αρχείο ετικετών χρειάζεται ενότητα `ud` με `upos` και `deprel`.</translation></message>
<message><source>{a}: `katharevousa_extensions` should name fields and their values.</source><extracomment>message</extracomment><translation>{a}: το `katharevousa_extensions` πρέπει να ορίζει πεδία και τις τιμές τους.</translation></message>
<message><source>{a}: `{b}` should be a list of labels without spaces.</source><extracomment>message</extracomment><translation>{a}: το `{b}` πρέπει να είναι λίστα ετικετών χωρίς κενά.</translation></message>
<message><source>There are {a} gold sentences and {b} predicted ones.</source><extracomment>message</extracomment><translation>Υπάρχουν {a} προτάσεις αναφοράς και {b} προβλέψεις.</translation></message>
<message><source>Sentence {a} has different words in the two files.</source><extracomment>message</extracomment><translation>Η πρόταση {a} έχει διαφορετικές λέξεις στα δύο αρχεία.</translation></message>
<message><source>The pattern fits in too many ways. Tie its words to each other with arrows.</source><extracomment>message</extracomment><translation>Το μοτίβο ταιριάζει με πάρα πολλούς τρόπους. Συνδέστε τις λέξεις του με βέλη.</translation></message>
<message><source>Type a word or a pattern, or choose a tag or a relation.</source><extracomment>message</extracomment><translation>Γράψτε λέξη ή μοτίβο, ή επιλέξτε μέρος του λόγου ή σχέση.</translation></message>
<message><source>A search can name at most {a} words.</source><extracomment>message</extracomment><translation>Μια αναζήτηση μπορεί να έχει έως {a} λέξεις.</translation></message>
<message><source>This regular expression repeats too much to be searched for. Make it simpler.</source><extracomment>message</extracomment><translation>Η κανονική έκφραση έχει πάρα πολλές επαναλήψεις. Απλοποιήστε την.</translation></message>
<message><source>“{a}” is not a regular expression ({b}).</source><extracomment>message</extracomment><translation>Το «{a}» δεν είναι κανονική έκφραση ({b}).</translation></message>
<message><source>The pattern cannot have {a} here. Put such a word in "quotes".</source><extracomment>message</extracomment><translation>Το μοτίβο δεν μπορεί να έχει {a} εδώ. Βάλτε μια τέτοια λέξη σε "εισαγωγικά".</translation></message>
<message><source>The pattern names no word. Try: pattern { V [upos=VERB] }</source><extracomment>message</extracomment><translation>Το μοτίβο δεν ορίζει καμία λέξη. Δοκιμάστε: pattern { V [upos=VERB] }</translation></message>
<message><source>[, an arrow or &lt;</source><extracomment>message</extracomment><translation>[, βέλος ή &lt;</translation></message>
<message><source>a name for a word, such as V</source><extracomment>message</extracomment><translation>ένα όνομα λέξης, όπως V,</translation></message>
<message><source>a field or a feature, such as upos or Case</source><extracomment>message</extracomment><translation>ένα πεδίο ή χαρακτηριστικό, όπως upos ή Case,</translation></message>
<message><source>“{a}” is no field. Use form, lemma, upos, xpos, deprel, or a feature such as Case.</source><extracomment>message</extracomment><translation>Το «{a}» δεν είναι πεδίο. Γράψτε form, lemma, upos, xpos, deprel ή ένα χαρακτηριστικό όπως Case.</translation></message>
<message><source>a value</source><extracomment>message</extracomment><translation>μια τιμή</translation></message>
<message><source>The pattern needs {a} before {b}.</source><extracomment>message</extracomment><translation>Το μοτίβο χρειάζεται {a} πριν από το {b}.</translation></message>
<message><source>The pattern needs {a} at its end.</source><extracomment>message</extracomment><translation>Το μοτίβο χρειάζεται {a} στο τέλος του.</translation></message>
<message><source>Choose the new label.</source><extracomment>message</extracomment><translation>Επιλέξτε τη νέα ετικέτα.</translation></message>
<message><source>The new head must be another word of the pattern, given by its name.</source><extracomment>message</extracomment><translation>Η νέα κεφαλή πρέπει να είναι άλλη λέξη του μοτίβου, με το όνομά της.</translation></message>
<message><source>Write Case=Dat to set a value, or Case= to remove it.</source><extracomment>message</extracomment><translation>Γράψτε Case=Dat για να ορίσετε τιμή ή Case= για να την αφαιρέσετε.</translation></message>
<message><source>That word is no longer in the sentence.</source><extracomment>message</extracomment><translation>Η λέξη αυτή δεν υπάρχει πια στην πρόταση.</translation></message>
<message><source>A word cannot be empty.</source><extracomment>message</extracomment><translation>Μια λέξη δεν μπορεί να είναι κενή.</translation></message>
<message><source>A tag cannot hold a space.</source><extracomment>message</extracomment><translation>Μια ετικέτα δεν μπορεί να περιέχει κενό.</translation></message>
<message><source>The sent_id is fixed, and the text follows the words. Neither is typed here.</source><extracomment>message</extracomment><translation>Το sent_id είναι σταθερό και το text ακολουθεί τις λέξεις. Κανένα δεν γράφεται εδώ.</translation></message>
<message><source>“{a}” is not a feature. Write it like Case=Gen.</source><extracomment>message</extracomment><translation>Το «{a}» δεν είναι χαρακτηριστικό. Γράψτε το όπως το Case=Gen.</translation></message>
<message><source>A feature is given twice. Write two values like Case=Acc,Nom.</source><extracomment>message</extracomment><translation>Ένα χαρακτηριστικό δίνεται δύο φορές. Γράψτε δύο τιμές ως Case=Acc,Nom.</translation></message>
<message><source>Write each enhanced arc as another word's number and a relation, like 3:obj.</source><extracomment>message</extracomment><translation>Γράψτε κάθε εμπλουτισμένο τόξο ως αριθμό άλλης λέξης και σχέση, π.χ. 3:obj.</translation></message>
<message><source>A multiword token needs two words or more.</source><extracomment>message</extracomment><translation>Μια πολυλεκτική μονάδα χρειάζεται τουλάχιστον δύο λέξεις.</translation></message>
<message><source>One of these words is in a multiword token already.</source><extracomment>message</extracomment><translation>Μία από τις λέξεις ανήκει ήδη σε πολυλεκτική μονάδα.</translation></message>
<message><source>Type two words or more, with spaces between them.</source><extracomment>message</extracomment><translation>Γράψτε τουλάχιστον δύο λέξεις, με κενά ανάμεσά τους.</translation></message>
<message><source>This word is in a multiword token already.</source><extracomment>message</extracomment><translation>Η λέξη ανήκει ήδη σε πολυλεκτική μονάδα.</translation></message>
<message><source>This word is not in a multiword token.</source><extracomment>message</extracomment><translation>Η λέξη δεν ανήκει σε πολυλεκτική μονάδα.</translation></message>
<message><source>Select the word that should begin the new sentence. It cannot be the first word.</source><extracomment>message</extracomment><translation>Επιλέξτε τη λέξη με την οποία θα αρχίζει η νέα πρόταση. Δεν μπορεί να είναι η πρώτη.</translation></message>
<message><source>That would cut through the multiword token “{form}”. Undo the multiword token first.</source><extracomment>message</extracomment><translation>Έτσι θα κοβόταν η πολυλεκτική μονάδα «{form}». Διαλύστε την πρώτα.</translation></message>
<message><source>A sentence can have at most {a} words.</source><extracomment>message</extracomment><translation>Μια πρόταση μπορεί να έχει έως {a} λέξεις.</translation></message>
<message><source>Split the word between two of its letters.</source><extracomment>message</extracomment><translation>Χωρίστε τη λέξη ανάμεσα σε δύο γράμματά της.</translation></message>
<message><source>This is the last word, so there is none to merge it with.</source><extracomment>message</extracomment><translation>Αυτή είναι η τελευταία λέξη, οπότε δεν υπάρχει επόμενη για ένωση.</translation></message>
<message><source>This is the only word. To drop the sentence, exclude it.</source><extracomment>message</extracomment><translation>Αυτή είναι η μόνη λέξη. Για να αφαιρέσετε την πρόταση, εξαιρέστε την.</translation></message>
<message><source>a word has more than {a} characters</source><extracomment>message</extracomment><translation>μια λέξη έχει πάνω από {a} χαρακτήρες</translation></message>
<message><source>a sentence has more than {a} words</source><extracomment>message</extracomment><translation>μια πρόταση έχει πάνω από {a} λέξεις</translation></message>
<message><source>{a}, line {b}: {c}, which is the limit.</source><extracomment>message</extracomment><translation>{a}, γραμμή {b}: {c}, που είναι το όριο.</translation></message>
<message><source>This word has no head.</source><extracomment>message</extracomment><translation>Η λέξη δεν έχει κεφαλή.</translation></message>
<message><source>This word's head is not in the sentence.</source><extracomment>message</extracomment><translation>Η κεφαλή της λέξης δεν βρίσκεται στην πρόταση.</translation></message>
<message><source>This word depends on itself, directly or through others.</source><extracomment>message</extracomment><translation>Η λέξη εξαρτάται από τον εαυτό της, άμεσα ή μέσω άλλων.</translation></message>
<message><source>The sentence has more than one root.</source><extracomment>message</extracomment><translation>Η πρόταση έχει περισσότερες από μία ρίζες.</translation></message>
<message><source>This word has no tag.</source><extracomment>message</extracomment><translation>Η λέξη δεν έχει μέρος του λόγου.</translation></message>
<message><source>This word has no relation.</source><extracomment>message</extracomment><translation>Η λέξη δεν έχει σχέση.</translation></message>
<message><source>The audit has no correction for this word. Mend it in the tree.</source><extracomment>message</extracomment><translation>Ο έλεγχος δεν έχει διόρθωση για αυτή τη λέξη. Διορθώστε τη στο δέντρο.</translation></message>
<message><source>This word has changed since the audit.</source><extracomment>message</extracomment><translation>Η λέξη άλλαξε μετά τον έλεγχο.</translation></message>
<message><source>The sentence has changed since the audit, and that head would now make a cycle.</source><extracomment>message</extracomment><translation>Η πρόταση άλλαξε μετά τον έλεγχο, και η κεφαλή αυτή θα δημιουργούσε τώρα κύκλο.</translation></message>
<message><source>There are no labelled sentences to audit.</source><extracomment>message</extracomment><translation>Δεν υπάρχουν επισημειωμένες προτάσεις για έλεγχο.</translation></message>
<message><source>An audit with folds needs at least 2 of them.</source><extracomment>message</extracomment><translation>Ο διασταυρωμένος έλεγχος χρειάζεται τουλάχιστον 2 τμήματα.</translation></message>
<message><source>The work stopped unexpectedly, perhaps for lack of memory.</source><extracomment>message</extracomment><translation>Η εργασία σταμάτησε απρόσμενα, ίσως από έλλειψη μνήμης.</translation></message>
<message><source>There are no held-out sentences to compare the models on. Confirm some first.</source><extracomment>message</extracomment><translation>Δεν υπάρχουν προτάσεις εκτός εκπαίδευσης για τη σύγκριση των μοντέλων. Επιβεβαιώστε πρώτα μερικές.</translation></message>
<message><source>{a} is not on this computer yet.</source><extracomment>message</extracomment><translation>Το {a} δεν βρίσκεται ακόμη σε αυτόν τον υπολογιστή.</translation></message>
<message><source>A model cannot be saved inside itself. Choose another folder.</source><extracomment>message</extracomment><translation>Ένα μοντέλο δεν μπορεί να αποθηκευτεί μέσα στον εαυτό του. Επιλέξτε άλλο φάκελο.</translation></message>
</context><context><name>QLineEdit</name><message><source>&amp;Undo</source><translation>Αναίρεση</translation></message>
<message><source>&amp;Redo</source><translation>Επανάληψη</translation></message>
<message><source>Cu&amp;t</source><translation>Αποκοπή</translation></message>
<message><source>&amp;Copy</source><translation>Αντιγραφή</translation></message>
<message><source>&amp;Paste</source><translation>Επικόλληση</translation></message>
<message><source>Delete</source><translation>Διαγραφή</translation></message>
<message><source>Select All</source><translation>Επιλογή όλων</translation></message>
</context><context><name>QWidgetTextControl</name><message><source>&amp;Undo</source><translation>Αναίρεση</translation></message>
<message><source>&amp;Redo</source><translation>Επανάληψη</translation></message>
<message><source>Cu&amp;t</source><translation>Αποκοπή</translation></message>
<message><source>&amp;Copy</source><translation>Αντιγραφή</translation></message>
<message><source>&amp;Paste</source><translation>Επικόλληση</translation></message>
<message><source>Delete</source><translation>Διαγραφή</translation></message>
<message><source>Select All</source><translation>Επιλογή όλων</translation></message>
</context><context><name>QPlatformTheme</name><message><source>OK</source><translation>Εντάξει</translation></message>
<message><source>Cancel</source><translation>Ακύρωση</translation></message>
<message><source>Open</source><translation>Άνοιγμα</translation></message>
<message><source>Save</source><translation>Αποθήκευση</translation></message>
<message><source>&amp;Yes</source><translation>&amp;Ναι</translation></message>
<message><source>&amp;No</source><translation>Ό&amp;χι</translation></message>
</context><context><name>QFileSystemModel</name><message><source>Name</source><translation>Όνομα</translation></message>
<message><source>Size</source><translation>Μέγεθος</translation></message>
<message><source>Type</source><translation>Τύπος</translation></message>
<message><source>Date Modified</source><translation>Τροποποίηση</translation></message>
<message><source>Computer</source><translation>Υπολογιστής</translation></message>
</context><context><name>QAbstractFileIconProvider</name><message><source>Folder</source><translation>Φάκελος</translation></message>
<message><source>File</source><translation>Αρχείο</translation></message>
</context><context><name>QFileDialog</name><message><source>Look in:</source><translation>Θέση:</translation></message>
<message><source>&amp;Look in:</source><translation>Θέση:</translation></message>
<message><source>File &amp;name:</source><translation>Όνομα αρχείου:</translation></message>
<message><source>Files of type:</source><translation>Τύπος αρχείων:</translation></message>
<message><source>Files of &amp;type:</source><translation>Τύπος αρχείων:</translation></message>
<message><source>Directory:</source><translation>Φάκελος:</translation></message>
<message><source>Directories</source><translation>Φάκελοι</translation></message>
<message><source>&amp;Open</source><translation>Άνοιγμα</translation></message>
<message><source>&amp;Save</source><translation>Αποθήκευση</translation></message>
<message><source>&amp;Choose</source><translation>Επιλογή</translation></message>
<message><source>All Files (*)</source><translation>Όλα τα αρχεία (*)</translation></message>
<message><source>Back</source><translation>Πίσω</translation></message>
<message><source>Forward</source><translation>Μπροστά</translation></message>
<message><source>Parent Directory</source><translation>Γονικός φάκελος</translation></message>
<message><source>Create New Folder</source><translation>Δημιουργία φακέλου</translation></message>
<message><source>New Folder</source><translation>Νέος φάκελος</translation></message>
<message><source>&amp;New Folder</source><translation>Νέος φάκελος</translation></message>
<message><source>List View</source><translation>Λίστα</translation></message>
<message><source>Detail View</source><translation>Λεπτομέρειες</translation></message>
<message><source>&amp;Rename</source><translation>Μετονομασία</translation></message>
<message><source>&amp;Delete</source><translation>Διαγραφή</translation></message>
<message><source>Show &amp;hidden files</source><translation>Εμφάνιση κρυφών αρχείων</translation></message>
<message><source>%1 already exists.
Do you want to replace it?</source><translation>Το %1 υπάρχει ήδη.
Θέλετε να αντικατασταθεί;</translation></message>
</context></TS>
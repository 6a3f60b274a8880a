#include "persistence/side_tables.h"

#include "base/lists.h"
#include "persistence/search_index.h"
#include "proto/limits.h"

namespace garrison::persistence {
namespace {

void clear_alarm(Database& database, std::int64_t match) {
  database.run("DELETE FROM alarms WHERE match = ?", match);
}

void set_open(Database& database, std::int64_t match, bool open) {
  database.run(open ? "INSERT OR IGNORE INTO open_matches VALUES (?)"
                    : "DELETE FROM open_matches WHERE match = ?",
               match);
}

void index_secrets(Database& database, std::int64_t match, const SecretsIndex& index) {
  set_open(database, match, index.has_open_seat);
  for (const std::string& list :
       first_column(database.query("SELECT list FROM kept_seats WHERE match = ?", match))) {
    if (!contains(index.seat_lists, list))
      database.run("DELETE FROM kept_seats WHERE match = ? AND list = ?", match, Blob{list});
  }
  for (const std::string& list : index.seat_lists)
    database.run("INSERT OR IGNORE INTO kept_seats (match, list) VALUES (?, ?)", match, Blob{list});
  for (const std::string& destination : first_column(database.query(
           "SELECT DISTINCT destination FROM notifications WHERE match = ?", match))) {
    if (!contains(index.destinations, destination))
      database.run("DELETE FROM notifications WHERE match = ? AND destination = ?", match,
                   destination);
  }
}

// The first in line stays, since it holds the count of the destination's failures.
void enqueue(Database& database, std::int64_t match, const NewNotification& notification) {
  database.run(
      "INSERT INTO notifications (match, destination, due_ms, tries, queued)"
      " VALUES (?, ?, 0, 0, ?)",
      match, notification.destination, Blob{notification.queued});
  database.run(
      "DELETE FROM notifications WHERE tries = 0 AND number IN (SELECT number FROM notifications"
      " WHERE destination = ? ORDER BY number DESC LIMIT -1 OFFSET ?)",
      notification.destination, limits::kNotificationsWaiting);
}

}  // namespace

void update_side_tables(Database& database, std::int64_t match, const Write& write) {
  if (write.secrets) index_secrets(database, match, write.secrets_index);
  if (write.alarm_uptime_ms == kNoAlarm) {
    clear_alarm(database, match);
  } else if (write.alarm_uptime_ms) {
    database.run("INSERT OR REPLACE INTO alarms VALUES (?, ?)", match, *write.alarm_uptime_ms);
  }
  for (const NewNotification& notification : write.notifications)
    enqueue(database, match, notification);
  if (write.listing && write.listing->finished_ms > 0) {
    clear_alarm(database, match);
    set_open(database, match, false);
    add_to_search(database, match);
  }
}

void erase_from_side_tables(Database& database, std::int64_t match) {
  index_secrets(database, match, {});
  clear_alarm(database, match);
  remove_from_search(database, match);
}

void record_try(Database& database, const NotificationTry& tried) {
  if (tried.again_at_ms) {
    database.run("UPDATE notifications SET due_ms = ?, tries = ? WHERE number = ?",
                 *tried.again_at_ms, tried.tries, tried.number);
  } else {
    database.run("DELETE FROM notifications WHERE number = ?", tried.number);
  }
}

}  // namespace garrison::persistence

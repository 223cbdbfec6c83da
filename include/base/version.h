#ifndef BASE_VERSION_H
#define BASE_VERSION_H

#define RELEASE "2.0.0"

#endif
